import { createRoot } from 'react-dom/client';
import { isWithin, moveFocus } from '../components/focus.js';
import { adoptStyles } from '../components/styles.js';
import type { Parts } from '../screens/context.js';
import type { Attributes } from './attributes.js';
import type { Mount, Renewal } from './define-element.js';
import type { VerdictDetail } from './verdict.js';
import { Widget } from './Widget.js';

/** Mounts in a separate React root, so that a host's React gets each event only once. */
export function mountIn(
  element: HTMLElement,
  tap: MouseEvent | null,
  parts: Parts,
  renewal?: Renewal,
) {
  const shadow = element.shadowRoot ?? element.attachShadow({ mode: 'open' });
  const container = Object.assign(document.createElement('div'), { className: 'widget' });
  // The tapped button is about to be removed. Keep the focus, unless the reader has moved it.
  const hadFocus = tap && element.matches(':focus-within');
  shadow.replaceChildren(container);
  const stop = new AbortController();
  keepKeys(shadow, stop.signal);
  if (hadFocus) {
    container.tabIndex = -1;
    moveFocus(container);
  }
  const root = createRoot(container);
  return {
    show(attributes: Attributes, onVerdict?: (verdict: VerdictDetail) => void) {
      adoptStyles(shadow);
      root.render(
        <Widget
          attributes={attributes}
          keys={container}
          tap={tap}
          parts={parts}
          renewal={renewal}
          onVerdict={onVerdict}
        />,
      );
    },
    unmount: () => {
      stop.abort();
      root.unmount();
    },
  };
}

export function mountWith(parts: Parts): Mount {
  return (element, tap, renewal) => {
    const widget = mountIn(element, tap, parts, renewal);
    const announce = (detail: VerdictDetail) =>
      element.dispatchEvent(new CustomEvent('verdict', { detail, bubbles: true, composed: true }));
    return { ...widget, show: (attributes) => widget.show(attributes, announce) };
  };
}

/** Stops keys that the tutor uses, or that are typed in its fields, from firing a host's shortcuts. */
function keepKeys(shadow: ShadowRoot, signal: AbortSignal) {
  const used = new Set<string>();
  function keep(event: KeyboardEvent) {
    const { key, type, metaKey, ctrlKey, altKey } = event;
    if (key === 'Escape' || key === 'Tab' || metaKey || (ctrlKey && !altKey)) return;
    if (event.defaultPrevented || isWithin(event, 'input, select, textarea')) used.add(key);
    else if (type === 'keydown') used.delete(key);
    if (used.has(key)) event.stopPropagation();
    if (type === 'keyup') used.delete(key);
  }
  for (const type of ['keydown', 'keypress', 'keyup'] as const) {
    shadow.addEventListener(type, keep as EventListener, { signal });
  }
}
