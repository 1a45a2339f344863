import type { BoxId } from '../rules/edition.js';
import type { CitedBox } from './ruling.js';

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
    tell: 'Tanks and flags, three dice a side',
    booklet: 'Italian RisiKo! rules',
  },
};

export const CITED_BOXES: Readonly<Record<CitedBox, string>> = {
  germanyOlder: 'Germany, older',
  war: 'War (Brazil)',
  ad2210: '2210 A.D.',
  classicIn2210: 'The classic rules in 2210 A.D.',
  thrones: 'Game of Thrones',
  legacy: 'Legacy',
  rings: 'Lord of the Rings (German booklet, read in part)',
  app: 'The Global Domination app',
};
