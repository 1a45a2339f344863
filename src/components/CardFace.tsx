import type { Card } from '../rules/cards.js';
import './CardFace.css';

const SYMBOLS: Readonly<Record<Card, string>> = {
  infantry:
    'M20 10a5 5 0 1 0 0 10 5 5 0 0 0 0-10zm-5 11h10v2.5h-1.6L26 37H14l2.6-13.5H15zm-3 17.5h16V43H12z',
  cavalry: 'M19 9l2 4c6 1.5 9 8 8 24H14c0-5 3-8 6-12l-5 1.5-3 2-3.5-3.5L16 14zm-7 29.5h19V43H12z',
  artillery:
    'M8 26l23-12 3 5.5-12 7.5-10 5zm11 3a7 7 0 1 0 0 14 7 7 0 0 0 0-14zm0 4a3 3 0 1 1 0 6 3 3 0 0 1 0-6zM11 34l-6 9h4l3-4z',
  wild: 'M20 13l3.8 8.7 9.5.9-7.2 6.3 2.1 9.3L20 33.3l-8.2 4.9 2.1-9.3-7.2-6.3 9.5-.9z',
};

const BACK = 'M5 5h30v44H5zm2 2v40h26V7zm13 9l8 11-8 11-8-11z';

/** Hidden from screen readers, so the caller must name the card. `null` draws it face down. */
export function CardFace({ card }: { readonly card: Card | null }) {
  return (
    <svg className="card-face" data-is-down={!card} viewBox="0 0 40 54" aria-hidden="true">
      <rect x="0.5" y="0.5" width="39" height="53" rx="4" />
      <path d={card ? SYMBOLS[card] : BACK} fillRule="evenodd" />
    </svg>
  );
}
