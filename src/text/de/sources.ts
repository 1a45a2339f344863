import type { CitedBox } from '../../rulebook/ruling.js';
import { type Edition, isSpecial } from '../../rules/edition.js';
import type { SourceText } from '../sources.js';
import { BOX_TEXT, withPages } from './boxes.js';
import { byWhichDice, VARIANT_NAMES } from './variants.js';
import { VARIANT_TEXT } from './variant-notes.js';
import { and } from './wording.js';

const CITED_BOXES: Readonly<Record<CitedBox, string>> = {
  germanyOlder: 'Eine ältere deutsche Ausgabe',
  war: 'War, das brasilianische Spiel',
  ad2210: 'Risk 2210 A.D.',
  classicIn2210: 'Die klassischen Regeln in Risk 2210 A.D.',
  thrones: 'Risk: Game of Thrones',
  legacy: 'Risk Legacy',
  rings: 'Der Herr der Ringe (deutsche Anleitung, teilweise gelesen)',
  app: 'Die App Global Domination',
};

const EXACT = 'Das ist exakt aus den Würfelregeln berechnet.';

export const sourceText: SourceText & { readonly suggestion: string; readonly itDepends: string } =
  {
    itDepends: 'Das hängt von deiner Ausgabe ab.',
    suggestion: 'Unser Vorschlag als Hausregel',
    suggest: (lead) => `Unser Vorschlag als Hausregel: ${lead}`,
    basis: {
      printed:
        'Diese Regel steht in der Anleitung. Die aufgeführten Fälle stehen dort auch oder folgen aus ihr.',
      follows: 'Die Regel folgt aus dem Text oder den Abbildungen der Anleitung.',
      optional: 'Die Anleitung von 1993 führt das unter ihren optionalen Profi-Regeln.',
      silent: 'Die Anleitung von 1993 sagt dazu nichts.',
      math: EXACT,
      'other-edition': 'Das stammt aus den Regeln des jeweiligen Spiels.',
    },
    notRead:
      'Die Anleitung der aktuellen Ausgabe haben wir nicht gelesen. Wo kein Unterschied berichtet wird, folgen wir der von 1993.',
    reported: 'So wird es für die aktuelle Ausgabe berichtet.',
    alsoIn: (citation) => `So steht es auch hier: ${citation}.`,
    sameInAll: 'Alle drei Anleitungen, die wir gelesen haben, stimmen hier überein.',
    sameIn: (booklets) =>
      `Die Anleitungen ${and(booklets.map((it) => `von ${BOX_TEXT[it].short}`))} stimmen hier überein.`,
    silence(booklet, mark) {
      if (!booklet) {
        if (mark === 'cannot') {
          return 'Keine der drei Anleitungen, die wir gelesen haben, erlaubt es.';
        }
        if (mark === 'can') {
          return 'Keine der drei Anleitungen, die wir gelesen haben, verbietet es.';
        }
        return 'Keine der drei Anleitungen, die wir gelesen haben, hat eine Regel dafür.';
      }
      const { short } = BOX_TEXT[booklet];
      return mark === 'cannot'
        ? `Die Anleitung von ${short} hat keine Regel, die das erlaubt.`
        : `Die Anleitung von ${short} hat keine Regel dafür.`;
    },
    specialBattle: (variant, isMath) =>
      `Sonderkampf: ${VARIANT_NAMES[variant]} · ${isMath ? EXACT : VARIANT_TEXT[variant].source}`,
    cite: (booklet, pages) => withPages(BOX_TEXT[booklet].booklet ?? '', pages),
    citeBox(box, pages) {
      const { name } = BOX_TEXT[box];
      if (pages === null) return `${name}, Berichten zufolge`;
      return pages ? withPages(name, pages) : `${name}, ohne Regel dazu`;
    },
    citeOther: (box, pages) => withPages(CITED_BOXES[box], pages),
    boxSays: (box, says) => `${BOX_TEXT[box].name}: ${says}`,
  };

/** A closing sentence for a figure, with its leading space. Nothing where no box or special battle is in force. */
export function byWhichRules({ box, variant }: Edition): string {
  if (isSpecial(variant)) return byWhichDice(variant);
  return box ? ` Das ist für ${BOX_TEXT[box].called} berechnet.` : '';
}
