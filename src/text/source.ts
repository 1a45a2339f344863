import {
  answerOf,
  boxesOn,
  choicesOn,
  citedFor,
  isChangedByBattle,
  pagesIn,
} from '../rulebook/answer.js';
import { BOX_TEXT, CITED_BOXES } from '../rulebook/boxes.js';
import { type RulingId, RULINGS } from '../rulebook/rulebook.js';
import type { Basis } from '../rulebook/ruling.js';
import { capitalized } from '../rulebook/wording.js';
import { BASE_BOX, type BoxId, type Edition, isSpecial } from '../rules/box.js';
import { byWhichDice, VARIANT_NAMES, VARIANT_TEXT } from './variants.js';

const BASIS: Readonly<Record<Basis, string>> = {
  printed: 'In the rulebook',
  follows: 'Based on the rulebook',
  optional: 'Optional expert rule',
  silent: 'The rulebook is silent',
  math: 'Exact math',
  'other-edition': 'Other editions',
};

/** What some boxes say, and which they are, with their pages. */
export interface Quoted {
  readonly says: string;
  readonly boxes: string;
}

/** The one quiet line that says what an answer rests on. */
export function sourceOf(id: RulingId, edition: Edition): string {
  const { basis } = RULINGS[id];
  const { box, variant } = edition;
  const firmness = BASIS[basis.includes('follows') ? 'follows' : basis[0]];
  if (isChangedByBattle(id, edition)) {
    const source = basis.includes('math') ? firmness : VARIANT_TEXT[variant].source;
    return `Special battle: ${VARIANT_NAMES[variant]} · ${source}`;
  }
  if (pagesIn(id, BASE_BOX) === undefined) return firmness;

  const cited = citedFor(id, box);
  const citation = citationOf(id, cited);
  if (box && cited !== box) {
    return `Not known for ${BOX_TEXT[box].called}, so this is the 1993 rule${citation ? ` · ${citation}` : ''}`;
  }
  // How firm a ruling is was judged on one booklet.
  if (cited === BASE_BOX) return citation ? `${firmness} · ${citation}` : firmness;
  return citation ?? BOX_TEXT[cited].booklet ?? reported(cited);
}

/** Such as "US rules 1993, p. 9". `null` where the box has no page for it. */
export function citationOf(id: RulingId, box: BoxId): string | null {
  const pages = pagesIn(id, box);
  return pages ? withPages(BOX_TEXT[box].booklet ?? '', pages) : null;
}

/** What the boxes that a reader can choose say, those that agree together. */
export function quotesOn(id: RulingId, except: BoxId | null = null): Quoted[] {
  const answers = boxesOn(id).filter(({ box }) => box !== except);
  const cite = (box: BoxId) =>
    BOX_TEXT[box].booklet
      ? withPages(BOX_TEXT[box].name, pagesIn(id, box) ?? '')
      : `${BOX_TEXT[box].name}, as reported`;
  return [...new Set(answers.map(({ says }) => says))].map((says) => ({
    says,
    boxes: answers.flatMap((it) => (it.says === says ? cite(it.box) : [])).join(' · '),
  }));
}

/** What the boxes that are only cited say. */
export function quotesElsewhere(id: RulingId): Quoted[] {
  return (RULINGS[id].elsewhere ?? []).map(({ says, in: boxes }) => ({
    says,
    boxes: Object.entries(boxes)
      .map(([box, pages]) => withPages(CITED_BOXES[box as keyof typeof CITED_BOXES], pages))
      .join(' · '),
  }));
}

/** An answer that stands alone, as in a message: it says whose rule it is, or gives each box's. */
export function answerInFull(id: RulingId, edition: Edition): string {
  const lines = choicesOn(id, edition).map(({ box, says }) => `${BOX_TEXT[box].name}: ${says}.`);
  const isBorrowed =
    edition.box && citedFor(id, edition.box) !== edition.box && pagesIn(id, BASE_BOX) !== undefined;
  const named = isBorrowed ? { ...edition, box: BASE_BOX } : edition;
  return [answerOf(id, edition), ...lines].join(' ') + byWhichRules(named);
}

/** A closing sentence, with its leading space. Nothing where no box or special battle is in force. */
export function byWhichRules({ box, variant }: Edition): string {
  if (isSpecial(variant)) return byWhichDice(variant);
  return box ? ` That is how ${BOX_TEXT[box].called} is played.` : '';
}

function reported(box: BoxId): string {
  return `${capitalized(BOX_TEXT[box].called)}, as reported: its booklet was not checked`;
}

function withPages(name: string, pages: string): string {
  const lead = /^\d+$/.test(pages) ? 'p. ' : /^\d/.test(pages) ? 'pp. ' : '';
  return pages ? `${name}, ${lead}${pages}` : name;
}
