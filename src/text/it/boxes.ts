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
    name: 'L’edizione attuale (dal 2015)',
    short: 'Attuale',
    called: 'l’edizione attuale',
    tell: 'Cinque colori, dadi rossi e blu',
    booklet: null,
  },
  'us-1993': {
    name: 'L’edizione del 1993',
    short: '1993',
    called: 'l’edizione del 1993',
    tell: 'Sei colori, dadi rossi e bianchi, 56 carte',
    booklet: 'Regolamento USA 1993',
  },
  'germany-2004': {
    name: 'L’edizione 2003-04 (Risiko in Germania)',
    short: '2003-04',
    called: 'l’edizione 2003-04',
    tell: 'Un cavaliere dorato, 28 obiettivi',
    booklet: 'Regolamento tedesco 2004',
  },
  risiko: {
    name: 'RisiKo! (Italia)',
    short: 'RisiKo!',
    called: 'RisiKo!',
    tell: 'Carrarmati e bandierine, tre dadi in difesa',
    booklet: 'Regolamento italiano di RisiKo!',
  },
};

/** Such as "Regolamento USA 1993, p. 9". */
export function withPages(name: string, pages: string): string {
  if (!pages) return name;
  if (pages === 'cover') return `${name}, retro di copertina`;
  return /^\d+$/.test(pages) ? `${name}, p. ${pages}` : `${name}, pp. ${pages}`;
}

const short = (box: BoxId | null) => (box ? BOX_TEXT[box].short : 'Qualsiasi');

export const boxText = {
  control: 'Edizione',
  named: (box: BoxId) => `La tua edizione: ${short(box)}`,
  short,
  /** Where the page follows a link, or a question, and not the reader's own box. */
  pageNamed: (box: BoxId | null) => `Edizione di questa pagina: ${short(box)}`,
  /** Where the game took its box from a link, and the reader has chosen another or none. */
  gameNamed: (box: BoxId | null) => `Edizione di questa partita: ${short(box)}`,
};
