import { BOX_TEXT, CITED_BOXES } from '../rulebook/boxes.js';
import { bookletFor, type Case, isChangedByBattle, markOf, pagesIn } from '../rulebook/case.js';
import { type RulingId, RULINGS } from '../rulebook/rulebook.js';
import type { Basis, CitedBox, Mark } from '../rulebook/ruling.js';
import { and } from '../rulebook/wording.js';
import { BASE_BOX, BOXES_READ } from '../rules/box.js';
import {
  BOX_IDS,
  type BoxId,
  type Edition,
  editionOf,
  isSpecial,
  riskBoxes,
} from '../rules/edition.js';
import { choicesOn, leadOf, marginOf, sentenceOf } from './answer.js';
import { RULING_WORDS } from './rulings/rulings.js';
import { byWhichDice, VARIANT_NAMES, VARIANT_TEXT } from './variants.js';

export const SUGGESTION = 'Our suggestion, as a house rule';

const REPORTED = 'As reported for today’s box.';

const BASIS: Readonly<Record<Basis, string>> = {
  printed: 'The ruling is printed in the booklet, and its points are printed or follow from it.',
  follows: 'The ruling follows from what the booklet prints or pictures.',
  optional: 'The 1993 booklet has this among its optional rules for experts.',
  silent: 'The 1993 booklet says nothing about this.',
  math: 'This is worked out exactly from the rules of the dice.',
  'other-edition': 'This comes from each game’s own rules.',
};

/** What some boxes say, and which they are, with their pages. */
export interface Quoted {
  readonly says: string;
  readonly boxes: string;
}

/** The one quiet line that says what a lead rests on. */
export function sourceOf(asked: Case, edition: Edition): string {
  const { basis } = RULINGS[asked.id];
  const { box, variant } = edition;
  if (isChangedByBattle(asked.id, edition)) {
    const source = basis === 'math' ? BASIS.math : VARIANT_TEXT[variant].source;
    return `Special battle: ${VARIANT_NAMES[variant]} · ${source}`;
  }
  if (basis === 'math' || basis === 'other-edition') return BASIS[basis];

  const says = (it: BoxId | null) =>
    [sentenceOf(asked, editionOf(it)), markOf(asked, editionOf(it))].join();
  const agreeing = BOXES_READ.filter((it) => pagesIn(it, asked) && says(it) === says(box));
  const booklet = bookletFor(box);
  if (box !== booklet && says(box) !== says(booklet)) {
    const other = agreeing.find((it) => riskBoxes().includes(it));
    return `${REPORTED}${other ? ` It is the same in ${citationOf(asked, other)}.` : ''}`;
  }

  const citation = citationOf(asked, booklet);
  if (!citation) {
    const isEverywhere = box !== booklet && BOXES_READ.every((it) => !pagesIn(it, asked));
    return silence(isEverywhere ? null : booklet, markOf(asked, edition));
  }
  if (box === booklet || agreeing.length < 2) return `${citation}.`;
  return agreeing.length === BOXES_READ.length
    ? `The same in all three booklets that we read. ${citation}.`
    : `The same in the ${and(agreeing.map((it) => BOX_TEXT[it].short))} booklets. ${citation}.`;
}

/** `null` stands for all the booklets that were read. */
function silence(booklet: BoxId | null, mark: Mark | null): string {
  if (!booklet) {
    if (mark === 'cannot') return 'None of the three booklets that we read allows it.';
    if (mark === 'can') return 'None of the three booklets that we read forbids it.';
    return 'None of the three booklets that we read has a rule for it.';
  }
  const { short } = BOX_TEXT[booklet];
  return mark === 'cannot'
    ? `The ${short} booklet has no rule that allows it.`
    : `The ${short} booklet has no rule for it.`;
}

/** Such as "US rules 1993, p. 9". `null` where the booklet has no page for it. */
export function citationOf(asked: Case, booklet: BoxId): string | null {
  const pages = pagesIn(booklet, asked);
  return pages ? withPages(BOX_TEXT[booklet].booklet ?? '', pages) : null;
}

/** How firm a ruling is, and what was not read. */
export function basisOf(id: RulingId, { box }: Edition): string {
  const { basis } = RULINGS[id];
  const isFromBooklet = basis !== 'math' && basis !== 'other-edition';
  // Its basis was judged on the 1993 booklet.
  if (!isFromBooklet || bookletFor(box) !== BASE_BOX) return '';
  return box === BASE_BOX
    ? BASIS[basis]
    : `${BASIS[basis]} We have not read the booklet of today’s box, and follow that of 1993 wherever no difference is reported.`;
}

/** What the boxes that a reader can choose say, those that agree together. */
export function quotesOn(id: RulingId): Quoted[] {
  if (['math', 'other-edition'].includes(RULINGS[id].basis)) return [];
  const says = (box: BoxId) => sentenceOf({ id }, editionOf(box));
  const boxes = BOX_IDS.filter((box) => BOXES_READ.includes(box) || says(box) !== says(BASE_BOX));
  function cite(box: BoxId) {
    const [{ name }, pages] = [BOX_TEXT[box], pagesIn(box, { id })];
    if (!BOXES_READ.includes(box)) return `${name}, as reported`;
    return pages ? withPages(name, pages) : `${name}, which has no rule`;
  }
  return [...new Set(boxes.map(says))].map((sentence) => ({
    says: sentence,
    boxes: boxes.flatMap((box) => (says(box) === sentence ? cite(box) : [])).join(' · '),
  }));
}

/** What the games that are only cited say. */
export function quotesElsewhere(id: RulingId): Quoted[] {
  return Object.entries(RULINGS[id].elsewhere ?? {}).map(([key, boxes]) => ({
    says: RULING_WORDS[id].elsewhere?.[key] ?? '',
    boxes: Object.entries(boxes)
      .map(([box, pages]) => withPages(CITED_BOXES[box as CitedBox], pages))
      .join(' · '),
  }));
}

/** An answer that stands alone, as in a message. It says all that its screen does of where it comes from. */
export function answerInFull(asked: Case, edition: Edition): string {
  const choices = choicesOn(asked, edition);
  const lead = labeledLead(asked, edition);
  const rest =
    choices.length > 0
      ? choices.map(({ box, says }) => `${BOX_TEXT[box].name}: ${says.replace(/\.?$/, '.')}`)
      : [marginOf(asked, edition), sourceOf(asked, edition)];
  return [lead, ...rest].filter(Boolean).join(' ');
}

/** For a list of rulings, which has no room for pages. It still says what is a house rule, or only reported. */
export function answerInBrief(id: RulingId, edition: Edition): string {
  const isReported = sourceOf({ id }, edition).startsWith(REPORTED);
  return [labeledLead({ id }, edition), marginOf({ id }, edition), isReported && REPORTED]
    .filter(Boolean)
    .join(' ');
}

/** For where a lead has no heading of its own to say that it is only our suggestion. */
export function labeledLead(asked: Case, edition: Edition): string {
  const lead = leadOf(asked, edition);
  return markOf(asked, edition) === 'suggestion' ? `${SUGGESTION}: ${lead}` : lead;
}

/** A closing sentence for a figure, with its leading space. Nothing where no box or special battle is in force. */
export function byWhichRules({ box, variant }: Edition): string {
  if (isSpecial(variant)) return byWhichDice(variant);
  return box ? ` That is worked out for ${BOX_TEXT[box].called}.` : '';
}

function withPages(name: string, pages: string): string {
  const lead = /^\d+$/.test(pages) ? 'p. ' : /^\d/.test(pages) ? 'pp. ' : '';
  return pages ? `${name}, ${lead}${pages}` : name;
}
