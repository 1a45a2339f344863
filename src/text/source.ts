import { type Basis, BOXES, type OtherBoxes, type Ruling } from '../rulebook/ruling.js';
import { plural } from '../rulebook/wording.js';

const BASIS: Readonly<Record<Basis, string>> = {
  printed: 'In the rulebook',
  follows: 'Based on the rulebook',
  optional: 'Optional expert rule',
  silent: 'The rulebook is silent',
  math: 'Exact math',
  'other-edition': 'Other editions',
};

export function basisOf({ basis }: Ruling): string {
  return BASIS[basis.includes('follows') ? 'follows' : basis[0]];
}

/** Such as "RisiKo! (Italy), p. 8 · War (Brazil), pp. 6, 7". */
export function boxesIn(boxes: OtherBoxes): string {
  return Object.entries(boxes.in)
    .map(([box, pages]) => {
      const name = BOXES[box as keyof typeof BOXES];
      const lead = /^\d+$/.test(pages) ? 'p. ' : /^\d/.test(pages) ? 'pp. ' : '';
      return pages ? `${name}, ${lead}${pages}` : name;
    })
    .join(' · ');
}

export function citationOf({ pages }: Ruling): string | null {
  return pages.length > 0
    ? `US rules 1993, ${plural(pages.length, 'p.', 'pp.')} ${pages.join(', ')}`
    : null;
}
