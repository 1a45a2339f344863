import { createRoot } from 'react-dom/client';
import type { Mount } from './define-element.js';
import { styledShadowOf } from './shadow.js';
import { verdictEvent } from './verdict.js';
import { Widget } from './Widget.js';

export const mount: Mount = (element) => {
  const root = createRoot(styledShadowOf(element));
  return {
    show: (attributes) =>
      root.render(
        <div className="widget">
          <Widget
            attributes={attributes}
            onVerdict={(verdict) => element.dispatchEvent(verdictEvent(verdict))}
          />
        </div>,
      ),
    unmount: () => root.unmount(),
  };
};
