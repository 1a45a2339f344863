import { drawingOf } from '../components/drawing.js';
import { isExpertOption } from '../rules/expert.js';
import { tidied } from '../store/address.js';
import { contradictionIn, optionsListed, rulesFrom } from '../store/link-rules.js';
import { rollFromParams } from '../store/table/params.js';
import { settledRoll } from '../store/table/entry.js';
import type { Attributes } from './attributes.js';
import css from './picture.css?inline';

const INVITATION = 'Tap to see why';
const PLAIN_INVITATION = 'Try it here';

/** Stands in for a tutor that waits for a tap: a roll's drawing, or else the element's own content. */
export function showPicture(element: HTMLElement, attributes: Attributes, onTap: () => void) {
  const shadow = element.shadowRoot ?? element.attachShadow({ mode: 'open' });
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(css);
  shadow.adoptedStyleSheets = [sheet];

  const roll = rollIn(attributes);
  shadow.innerHTML = roll
    ? `<button type="button" part="board">${drawingOf(roll)}<span>${INVITATION}</span></button>`
    : `<div><slot></slot></div><button type="button" class="plain"><span>${PLAIN_INVITATION}</span></button>`;
  shadow.querySelector('button')?.addEventListener('click', onTap);
}

export type ShowPicture = typeof showPicture;

/** Only what the tutor would rule on in the same way. It explains anything else itself. */
function rollIn({ view = '', rule, lesson, ...params }: Attributes) {
  if ((view.trim().toLowerCase() || (rule || lesson ? '' : 'roll')) !== 'roll') return null;
  const tidy = tidied(params);
  const { entry } = rollFromParams(tidy, optionsListed(tidy).filter(isExpertOption));
  const { variant } = rulesFrom(tidy, { box: null, variant: 'classic', options: [] });
  return contradictionIn(tidy) ? null : settledRoll(entry, variant);
}
