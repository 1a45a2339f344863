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
  for (const type of ['keydown', 'keypress', 'keyup'] as const) {
    container.addEventListener(type, keepTyping);
  }
  const root = createRoot(container);
  return {
    show: (attributes: Attributes, onVerdict?: (verdict: VerdictDetail) => void) =>
      root.render(<Widget attributes={attributes} onVerdict={onVerdict} />),
    focus() {
      container.tabIndex = -1;
      container.focus({ preventScroll: true });
    },
    unmount: () => root.unmount(),
  };
}

export const mount: Mount = (element) => {
  const { show, ...rest } = mountIn(element);
  const announce = (detail: VerdictDetail) =>
    element.dispatchEvent(new CustomEvent('verdict', { detail, bubbles: true, composed: true }));
  return { ...rest, show: (attributes) => show(attributes, announce) };
};

/** From outside, a field in a shadow root looks like none, so a host's one-key shortcuts would fire. */
function keepTyping(event: KeyboardEvent) {
  const isField =
    event.target instanceof Element && event.target.matches('input, select, textarea');
  const isShortcut =
    event.key === 'Escape' ||
    event.key === 'Tab' ||
    event.metaKey ||
    (event.ctrlKey && !event.altKey);
  if (isField && !isShortcut) event.stopPropagation();
}
