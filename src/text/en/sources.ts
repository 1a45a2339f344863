import type { CitedBox } from '../../rulebook/ruling.js';
import { type Edition, isSpecial } from '../../rules/edition.js';
import type { SourceText } from '../sources.js';
import { BOX_TEXT, withPages } from './boxes.js';
import { byWhichDice, VARIANT_NAMES } from './variants.js';
import { VARIANT_TEXT } from './variant-notes.js';
import { and } from './wording.js';

const CITED_BOXES: Readonly<Record<CitedBox, string>> = {
  germanyOlder: 'An older German box',
  war: 'War, the Brazilian game',
  ad2210: 'Risk 2210 A.D.',
  classicIn2210: 'The classic rules in Risk 2210 A.D.',
  thrones: 'Risk: Game of Thrones',
  legacy: 'Risk Legacy',
  rings: 'Lord of the Rings (German booklet, read in part)',
  app: 'The Global Domination app',
};

const EXACT = 'This is worked out exactly from the rules of the dice.';

export const sourceText: SourceText & { readonly suggestion: string; readonly itDepends: string } =
  {
    itDepends: 'It depends on your box.',
    suggestion: 'Our suggestion, as a house rule',
    suggest: (lead) => `Our suggestion, as a house rule: ${lead}`,
    basis: {
      printed: 'The booklet prints this rule, and the cases listed are printed or follow from it.',
      follows: 'The ruling follows from what the booklet prints or pictures.',
      optional: 'The 1993 booklet has this among its optional rules for experts.',
      silent: 'The 1993 booklet says nothing about this.',
      math: EXACT,
      'other-edition': 'This comes from each game’s own rules.',
    },
    notRead:
      'We have not read the booklet of today’s box, and follow that of 1993 wherever no difference is reported.',
    reported: 'As reported for today’s box.',
    alsoIn: (citation) => `It is the same in ${citation}.`,
    sameInAll: 'The same in all three booklets that we read.',
    sameIn: (booklets) =>
      `The same in the ${and(booklets.map((it) => BOX_TEXT[it].short))} booklets.`,
    silence(booklet, mark) {
      if (!booklet) {
        if (mark === 'cannot') return 'None of the three booklets that we read allows it.';
        if (mark === 'can') return 'None of the three booklets that we read forbids it.';
        return 'None of the three booklets that we read has a rule for it.';
      }
      const { short } = BOX_TEXT[booklet];
      return mark === 'cannot'
        ? `The ${short} booklet has no rule that allows it.`
        : `The ${short} booklet has no rule for it.`;
    },
    specialBattle: (variant, isMath) =>
      `Special battle: ${VARIANT_NAMES[variant]} · ${isMath ? EXACT : VARIANT_TEXT[variant].source}`,
    cite: (booklet, pages) => withPages(BOX_TEXT[booklet].booklet ?? '', pages),
    citeBox(box, pages) {
      const { name } = BOX_TEXT[box];
      if (pages === null) return `${name}, as reported`;
      return pages ? withPages(name, pages) : `${name}, which has no rule`;
    },
    citeOther: (box, pages) => withPages(CITED_BOXES[box], pages),
    boxSays: (box, says) => `${BOX_TEXT[box].name}: ${says}`,
  };

/** A closing sentence for a figure, with its leading space. Nothing where no box or special battle is in force. */
export function byWhichRules({ box, variant }: Edition): string {
  if (isSpecial(variant)) return byWhichDice(variant);
  return box ? ` That is worked out for ${BOX_TEXT[box].called}.` : '';
}
