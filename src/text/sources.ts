import { bookletFor, type Case, isChangedByBattle, markOf, pagesIn } from '../rulebook/case.js';
import { type RulingId, RULINGS } from '../rulebook/rulebook.js';
import type { Basis, CitedBox, Mark } from '../rulebook/ruling.js';
import { BASE_BOX, BOXES_READ } from '../rules/box.js';
import { BOX_IDS, type BoxId, type Edition, editionOf, riskBoxes } from '../rules/edition.js';
import type { VariantId } from '../rules/variant.js';
import type { Answers } from './answers.js';

/** A language's words for where an answer comes from. */
export interface SourceText {
  readonly basis: Readonly<Record<Basis, string>>;
  readonly notRead: string;
  readonly reported: string;
  readonly alsoIn: (citation: string) => string;
  readonly sameInAll: string;
  readonly sameIn: (booklets: readonly BoxId[]) => string;
  /** `null` stands for all the booklets that were read. */
  readonly silence: (booklet: BoxId | null, mark: Mark | null) => string;
  readonly specialBattle: (variant: VariantId, isMath: boolean) => string;
  readonly cite: (booklet: BoxId, pages: string) => string;
  /** `pages` is "" where its booklet is silent, and `null` where that was not read. */
  readonly citeBox: (box: BoxId, pages: string | null) => string;
  readonly citeOther: (box: CitedBox, pages: string) => string;
  readonly boxSays: (box: BoxId, says: string) => string;
  readonly suggest: (lead: string) => string;
}

/** What some boxes say, and which they are, with their pages. */
export interface Quoted {
  readonly says: string;
  readonly boxes: string;
}

const isFromBooklet = (id: RulingId) => !['math', 'other-edition'].includes(RULINGS[id].basis);
const joinSentences = (sentences: readonly (string | false)[]) =>
  sentences.filter(Boolean).join(' ');

/** What each answer rests on, and the answers that must stand alone with that. */
export function sourcesIn(answers: Answers, text: SourceText) {
  const { sentenceOf, leadOf, marginOf, choicesOn, elsewhereOn } = answers;
  const saidBy = (asked: Case, box: BoxId | null) =>
    [sentenceOf(asked, editionOf(box)), markOf(asked, editionOf(box))].join();

  /** The box's booklet was not read, and it is reported to differ from that of 1993. */
  function isReported(asked: Case, { box }: Edition): boolean {
    return isFromBooklet(asked.id) && saidBy(asked, box) !== saidBy(asked, bookletFor(box));
  }

  /** The one quiet line that says what a lead rests on. */
  function sourceOf(asked: Case, edition: Edition): string {
    const { basis } = RULINGS[asked.id];
    const { box, variant } = edition;
    if (isChangedByBattle(asked.id, edition)) return text.specialBattle(variant, basis === 'math');
    if (!isFromBooklet(asked.id)) return text.basis[basis];

    const cite = (it: BoxId) => text.cite(it, pagesIn(it, asked) ?? '');
    const agreeing = BOXES_READ.filter(
      (it) => pagesIn(it, asked) && saidBy(asked, it) === saidBy(asked, box),
    );
    if (isReported(asked, edition)) {
      const other = agreeing.find((it) => riskBoxes().includes(it));
      return joinSentences([text.reported, other ? text.alsoIn(cite(other)) : '']);
    }

    const booklet = bookletFor(box);
    if (!pagesIn(booklet, asked)) {
      const isEverywhere = box !== booklet && BOXES_READ.every((it) => !pagesIn(it, asked));
      return text.silence(isEverywhere ? null : booklet, markOf(asked, edition));
    }
    if (box === booklet || agreeing.length < 2) return `${cite(booklet)}.`;
    const agreement =
      agreeing.length === BOXES_READ.length ? text.sameInAll : text.sameIn(agreeing);
    return `${agreement} ${cite(booklet)}.`;
  }

  /** How firm a ruling is, as judged on the 1993 booklet, and what was not read. */
  function basisOf(id: RulingId, { box }: Edition): string {
    if (!isFromBooklet(id) || bookletFor(box) !== BASE_BOX) return '';
    return joinSentences([text.basis[RULINGS[id].basis], box !== BASE_BOX && text.notRead]);
  }

  /** What the boxes that a reader can choose say, those that agree together. */
  function quotesOn(id: RulingId): Quoted[] {
    if (!isFromBooklet(id)) return [];
    const says = (box: BoxId) => sentenceOf({ id }, editionOf(box));
    const boxes = BOX_IDS.filter((box) => BOXES_READ.includes(box) || says(box) !== says(BASE_BOX));
    const cite = (box: BoxId) =>
      text.citeBox(box, BOXES_READ.includes(box) ? (pagesIn(box, { id }) ?? '') : null);
    return [...new Set(boxes.map(says))].map((sentence) => ({
      says: sentence,
      boxes: boxes.flatMap((box) => (says(box) === sentence ? cite(box) : [])).join(' · '),
    }));
  }

  /** What the games that are only cited say. */
  function quotesElsewhere(id: RulingId): Quoted[] {
    return Object.entries(RULINGS[id].elsewhere ?? {}).map(([key, boxes]) => ({
      says: elsewhereOn(id, key),
      boxes: Object.entries(boxes)
        .map(([box, pages]) => text.citeOther(box as CitedBox, pages))
        .join(' · '),
    }));
  }

  /** For where a lead has no heading of its own to say that it is only our suggestion. */
  function labeledLead(asked: Case, edition: Edition): string {
    const lead = leadOf(asked, edition);
    return markOf(asked, edition) === 'suggestion' ? text.suggest(lead) : lead;
  }

  /** An answer that stands alone, as in a message. It says all that its screen does of where it comes from. */
  function answerInFull(asked: Case, edition: Edition): string {
    const choices = choicesOn(asked, edition);
    const rest =
      choices.length > 0
        ? choices.map(({ box, says }) => text.boxSays(box, says.replace(/\.?$/, '.')))
        : [marginOf(asked, edition), sourceOf(asked, edition)];
    return joinSentences([labeledLead(asked, edition), ...rest]);
  }

  /** For a list of rulings, which has no room for pages. It still says what is a house rule, or only reported. */
  function answerInBrief(id: RulingId, edition: Edition): string {
    return joinSentences([
      labeledLead({ id }, edition),
      marginOf({ id }, edition),
      isReported({ id }, edition) && text.reported,
    ]);
  }

  return { sourceOf, basisOf, quotesOn, quotesElsewhere, labeledLead, answerInFull, answerInBrief };
}
