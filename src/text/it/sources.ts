import type { CitedBox } from '../../rulebook/ruling.js';
import { type BoxId, type Edition, isSpecial } from '../../rules/edition.js';
import type { SourceText } from '../sources.js';
import { BOX_TEXT, withPages } from './boxes.js';
import { byWhichDice, VARIANT_NAMES } from './variants.js';
import { VARIANT_TEXT } from './variant-notes.js';
import { and } from './wording.js';

const CITED_BOXES: Readonly<Record<CitedBox, string>> = {
  germanyOlder: 'Una vecchia edizione tedesca',
  war: 'War, il gioco brasiliano',
  ad2210: 'Risk 2210 A.D.',
  classicIn2210: 'Le regole classiche in Risk 2210 A.D.',
  thrones: 'Risk: Il Trono di Spade',
  legacy: 'Risk Legacy',
  rings: 'Il Signore degli Anelli (regolamento tedesco, letto in parte)',
  app: 'L’app Global Domination',
};

/** Follows "regolamento": "del 1993", but "di RisiKo!". */
function ofBox(box: BoxId): string {
  if (box === 'current') return 'dell’edizione attuale';
  return `${box === 'risiko' ? 'di' : 'del'} ${BOX_TEXT[box].short}`;
}

const EXACT = 'È un calcolo esatto, basato sulle regole dei dadi.';

export const sourceText: SourceText & { readonly suggestion: string; readonly itDepends: string } =
  {
    itDepends: 'Dipende dalla tua edizione.',
    suggestion: 'Il nostro consiglio, come regola della casa',
    suggest: (lead) => `Il nostro consiglio, come regola della casa: ${lead}`,
    basis: {
      printed:
        'Questa regola è scritta nel regolamento, e i casi elencati vi compaiono o ne derivano.',
      follows: 'La regola si ricava dal testo o dalle figure del regolamento.',
      optional: 'Il regolamento del 1993 la mette tra le regole facoltative per esperti.',
      silent: 'Il regolamento del 1993 non dice nulla in proposito.',
      math: EXACT,
      'other-edition': 'La fonte sono le regole di ciascun gioco.',
    },
    notRead:
      'Non abbiamo letto il regolamento dell’edizione attuale: dove non ci vengono riferite differenze, seguiamo quello del 1993.',
    reported: 'Secondo quanto viene riferito sull’edizione attuale.',
    alsoIn: (citation) => `È così anche in un’altra edizione (${citation}).`,
    sameInAll: 'È così in tutti e tre i regolamenti che abbiamo letto.',
    sameIn: (booklets) => `I regolamenti ${and(booklets.map(ofBox))} dicono la stessa cosa.`,
    silence(booklet, mark) {
      if (!booklet) {
        if (mark === 'cannot') return 'Nessuno dei tre regolamenti che abbiamo letto lo permette.';
        if (mark === 'can') return 'Nessuno dei tre regolamenti che abbiamo letto lo vieta.';
        return 'Nessuno dei tre regolamenti che abbiamo letto ha una regola in proposito.';
      }
      return mark === 'cannot'
        ? `Nel regolamento ${ofBox(booklet)} non c’è una regola che lo permetta.`
        : `Nel regolamento ${ofBox(booklet)} non c’è una regola in proposito.`;
    },
    specialBattle: (variant, isMath) =>
      `Battaglia speciale: ${VARIANT_NAMES[variant]} · ${isMath ? EXACT : VARIANT_TEXT[variant].source}`,
    cite: (booklet, pages) => withPages(BOX_TEXT[booklet].booklet ?? '', pages),
    citeBox(box, pages) {
      const { name } = BOX_TEXT[box];
      if (pages === null) return `${name}, secondo quanto riferito`;
      return pages ? withPages(name, pages) : `${name}, che non ha una regola in proposito`;
    },
    citeOther: (box, pages) => withPages(CITED_BOXES[box], pages),
    boxSays: (box, says) => `${BOX_TEXT[box].name}: ${says}`,
  };

/** A closing sentence for a figure, with its leading space. Nothing where no box or special battle is in force. */
export function byWhichRules({ box, variant }: Edition): string {
  if (isSpecial(variant)) return byWhichDice(variant);
  return box ? ` Il calcolo prende ${BOX_TEXT[box].called} come riferimento.` : '';
}
