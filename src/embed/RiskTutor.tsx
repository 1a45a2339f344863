import { useCallback, useState, type SyntheticEvent } from 'react';
import { createPortal } from 'react-dom';
import type { Attributes } from './attributes.js';
import { plainAnswer } from './plain-answer.js';
import { propsAsAttributes } from './props-as-attributes.js';
import type { RiskTutorProps } from './props.js';
import { styledShadowOf } from './shadow.js';
import { siteFrom } from './surroundings.js';
import { Widget } from './Widget.js';

/**
 * The page hears an event as it leaves the shadow root. React would carry it up through the portal
 * as well, and the page's handlers would run twice. `stopPropagation` would silence both.
 */
const HEARD_ONCE = Object.fromEntries(
  'Click DoubleClick MouseDown MouseUp PointerDown PointerUp TouchStart TouchEnd KeyDown KeyUp Focus Blur Input Change'
    .split(' ')
    .map((type) => [
      `on${type}`,
      (event: SyntheticEvent) => (event.isPropagationStopped = () => true),
    ]),
);

/** The tutor, in a shadow root of its own. A server renders the answer as plain text. */
export function RiskTutor({ onVerdict, children, className, style, ...props }: RiskTutorProps) {
  const attributes = propsAsAttributes(props);
  const [shadow, setShadow] = useState<ShadowRoot | null>(null);
  const attach = useCallback((element: HTMLDivElement | null) => {
    if (element) setShadow(styledShadowOf(element));
  }, []);

  return (
    <div ref={attach} className={className} style={style}>
      {shadow
        ? createPortal(
            <div className="widget" {...HEARD_ONCE}>
              <Widget attributes={attributes} onVerdict={onVerdict} />
            </div>,
            shadow,
          )
        : (children ?? <Fallback attributes={attributes} />)}
    </div>
  );
}

function Fallback({ attributes }: { readonly attributes: Attributes }) {
  const { text, hash, linkText } = plainAnswer(attributes);
  const site = siteFrom(attributes.site);
  return (
    <p>
      {text} {site && <a href={site + hash}>{linkText}</a>}
    </p>
  );
}
