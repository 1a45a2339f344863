import { drawingOf } from '../components/drawing.js';
import type { Attributes } from './attributes.js';
import { rollIn } from './drawn-roll.js';
import css from './picture.css?inline';

/** Stands in for a tutor that waits for a tap: a roll's drawing, or else the element's own content. */
export function showPicture(
  element: HTMLElement,
  attributes: Attributes,
  onTap: (tap: MouseEvent) => Promise<void>,
) {
  const shadow = element.shadowRoot ?? element.attachShadow({ mode: 'open' });
  // A sheet belongs to one document, and the element may have been moved into a frame.
  const sheet = new (element.ownerDocument.defaultView ?? window).CSSStyleSheet();
  sheet.replaceSync(css);
  shadow.adoptedStyleSheets = [sheet];

  const drawn = rollIn(attributes);
  shadow.innerHTML = drawn
    ? `<button part="board">${drawingOf(drawn)}<span aria-live="polite">Tap to see why</span></button>`
    : `<slot></slot><button class="plain"><span aria-live="polite">Try it here</span></button>`;
  const say = (words: string) => shadow.querySelector('span')?.replaceChildren(words);
  shadow.querySelector('button')?.addEventListener('click', (tap) => {
    say('Loading…');
    onTap(tap).catch(() => say('Not loaded. Try again'));
  });
}

export type ShowPicture = typeof showPicture;
