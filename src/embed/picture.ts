import { drawingOf } from '../components/drawing.js';
import type { PictureWords } from '../text/words.js';
import type { Attributes } from './attributes.js';
import { rollIn } from './drawn-roll.js';
import css from './picture.css?inline';

/** Stands in for a tutor that waits for a tap: a roll's drawing, or else the element's own content. */
export function showPictureIn(words: PictureWords): ShowPicture {
  return (element, attributes, onTap) => {
    const shadow = element.shadowRoot ?? element.attachShadow({ mode: 'open' });
    // A sheet belongs to one document, and the element may have been moved into a frame.
    const sheet = new (element.ownerDocument.defaultView ?? window).CSSStyleSheet();
    sheet.replaceSync(css);
    shadow.adoptedStyleSheets = [sheet];

    const drawn = rollIn(attributes);
    shadow.innerHTML = drawn
      ? `<button part="board">${drawingOf(drawn, words)}<span aria-live="polite"></span></button>`
      : `<slot></slot><button class="plain"><span aria-live="polite"></span></button>`;
    const say = (text: string) => shadow.querySelector('span')?.replaceChildren(text);
    say(drawn ? words.tap : words.tryIt);
    shadow.querySelector('button')?.addEventListener('click', (tap) => {
      say(words.loading);
      onTap(tap).catch(() => say(words.notLoaded));
    });
  };
}

export type ShowPicture = (
  element: HTMLElement,
  attributes: Attributes,
  onTap: (tap: MouseEvent) => Promise<void>,
) => void;
