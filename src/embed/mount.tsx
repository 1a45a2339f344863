import { createRoot } from 'react-dom/client';
import { adoptStyles } from '../components/styles.js';
import type { Attributes } from './attributes.js';
import type { Mount } from './define-element.js';
import type { VerdictDetail } from './verdict.js';
import { Widget } from './Widget.js';

/** A React root of its own, so that a host's React hears each event once, as it leaves the shadow. */
export function mountIn(element: HTMLElement) {
  const shadow = element.shadowRoot ?? element.attachShadow({ mode: 'open' });
  const container = Object.assign(document.createElement('div'), { className: 'widget' });
  adoptStyles(shadow);
  shadow.replaceChildren(container);
  const root = createRoot(container);
  return {
    show: (attributes: Attributes, onVerdict?: (verdict: VerdictDetail) => void) =>
      root.render(<Widget attributes={attributes} onVerdict={onVerdict} />),
    unmount: () => root.unmount(),
  };
}

export const mount: Mount = (element) => {
  const { show, unmount } = mountIn(element);
  const announce = (detail: VerdictDetail) =>
    element.dispatchEvent(new CustomEvent('verdict', { detail, bubbles: true, composed: true }));
  return { show: (attributes) => show(attributes, announce), unmount };
};
