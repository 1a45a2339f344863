import { type BoxId } from '../../rules/edition.js';

interface BoxText {
  readonly name: string;
  /** For the header. */
  readonly short: string;
  /** In the middle of a sentence, in the nominative or accusative. */
  readonly called: string;
  /** What is in it that is in no other. */
  readonly tell: string;
  /** How its booklet is cited. `null` where it was not read, and all that we know is reported. */
  readonly booklet: string | null;
}

export const BOX_TEXT: Readonly<Record<BoxId, BoxText>> = {
  current: {
    name: 'Die aktuelle Ausgabe (ab 2015)',
    short: 'Aktuell',
    called: 'die aktuelle Ausgabe',
    tell: 'Fünf Farben, rote und blaue Würfel',
    booklet: null,
  },
  'us-1993': {
    name: 'Die Ausgabe von 1993',
    short: '1993',
    called: 'die Ausgabe von 1993',
    tell: 'Sechs Farben, rote und weiße Würfel, 56 Karten',
    booklet: 'US-Anleitung 1993',
  },
  'germany-2004': {
    name: 'Die Ausgabe von 2003/04 (Risiko in Deutschland)',
    short: '2003/04',
    called: 'die Ausgabe von 2003/04',
    tell: 'Ein goldener Kavallerist, 28 Missionen',
    booklet: 'Deutsche Anleitung 2004',
  },
  risiko: {
    name: 'RisiKo! (Italien)',
    short: 'RisiKo!',
    called: 'RisiKo!',
    tell: 'Panzer und Fahnen, drei Würfel zum Verteidigen',
    booklet: 'Italienische RisiKo!-Anleitung',
  },
};

/** Such as "US-Anleitung 1993, S. 9". */
export function withPages(name: string, pages: string): string {
  if (!pages) return name;
  if (pages === 'cover') return `${name}, Rückseite`;
  return `${name}, S. ${pages}`;
}

const short = (box: BoxId | null) => (box ? BOX_TEXT[box].short : 'Beliebig');

export const boxText = {
  control: 'Ausgabe',
  named: (box: BoxId) => `Ausgabe: ${short(box)}`,
  short,
  /** Where the page follows a link, or a question, and not the reader's own box. */
  pageNamed: (box: BoxId | null) => `Ausgabe für diese Seite: ${short(box)}`,
  /** Where the game took its box from a link, and the reader has chosen another or none. */
  gameNamed: (box: BoxId | null) => `Ausgabe für dieses Spiel: ${short(box)}`,
};
