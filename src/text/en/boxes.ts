import { type BoxId } from '../../rules/edition.js';

interface BoxText {
  readonly name: string;
  /** For the header. */
  readonly short: string;
  /** In the middle of a sentence. */
  readonly called: string;
  /** What is in it that is in no other. */
  readonly tell: string;
  /** How its booklet is cited. `null` where it was not read, and all that we know is reported. */
  readonly booklet: string | null;
}

export const BOX_TEXT: Readonly<Record<BoxId, BoxText>> = {
  current: {
    name: 'Today’s box (2015 on)',
    short: 'Today’s',
    called: 'today’s box',
    tell: 'Five colors, red and blue dice',
    booklet: null,
  },
  'us-1993': {
    name: 'The 1993 box',
    short: '1993',
    called: 'the 1993 box',
    tell: 'Six colors, red and white dice, 56 cards',
    booklet: 'US rules 1993',
  },
  'germany-2004': {
    name: 'The 2003-04 box (Risiko in Germany)',
    short: '2003-04',
    called: 'the 2003-04 box',
    tell: 'A golden cavalry piece, 28 missions',
    booklet: 'German rules 2004',
  },
  risiko: {
    name: 'RisiKo! (Italy)',
    short: 'RisiKo!',
    called: 'RisiKo!',
    tell: 'Tanks and flags, three defense dice',
    booklet: 'Italian RisiKo! rules',
  },
};

/** Such as "US rules 1993, p. 9". */
export function withPages(name: string, pages: string): string {
  if (!pages) return name;
  if (pages === 'cover') return `${name}, back cover`;
  return /^\d+$/.test(pages) ? `${name}, p. ${pages}` : `${name}, pp. ${pages}`;
}

const short = (box: BoxId | null) => (box ? BOX_TEXT[box].short : 'Any box');

export const boxText = {
  control: 'Your box',
  named: (box: BoxId) => `Your box: ${short(box)}`,
  short,
  /** Where the page follows a link, or a question, and not the reader's own box. */
  pageNamed: (box: BoxId | null) => `This page’s box: ${short(box)}`,
  /** Where the game took its box from a link, and the reader has chosen another or none. */
  gameNamed: (box: BoxId | null) => `This game’s box: ${short(box)}`,
};
