import {
  BASE_BOX,
  BOX_IDS,
  BOXES,
  type BoxId,
  type Edition,
  editionOf,
  isSpecial,
  riskBoxes,
  rulesOf,
} from '../rules/box.js';
import { changesAny, VARIANTS } from '../rules/variant.js';
import { BOX_TEXT } from './boxes.js';
import { type RulingId, RULINGS } from './rulebook.js';
import type { Sentences } from './ruling.js';
import { and, capitalized } from './wording.js';

const IT_DEPENDS = 'It depends on your box.';

/** What one box says, in a few words or in full. */
export interface BoxAnswer {
  readonly box: BoxId;
  readonly says: string;
}

/** By the box if it is known. If not, what all the Risk boxes say, or that it depends. */
export function answerOf(id: RulingId, edition: Edition): string {
  if (choicesOn(id, edition).length > 0) return IT_DEPENDS;
  const answer = spelledOut(RULINGS[id].answer, edition);
  return edition.box ? answer : [answer, ...marginsOf(id)].join(' ');
}

/** Each Risk box's answer in a line, where the reader must say which they have. */
export function choicesOn(id: RulingId, { box }: Edition): BoxAnswer[] {
  return RULINGS[id].asks && !box
    ? clausesOn(id).map((it) => ({ ...it, says: capitalized(it.says) }))
    : [];
}

/** The paragraphs that follow the answer. */
export function detailOf(id: RulingId, edition: Edition): string[] {
  const { detail = '', notes, asks } = RULINGS[id];
  const note = asks && !edition.box ? '' : notes?.[citedFor(id, edition.box)];
  return [spelledOut(detail, edition), note].join(' ').trim().split('\n').filter(Boolean);
}

/** `undefined` where we do not know what the box says, and "" where it has no page for it. */
export function pagesIn(id: RulingId, box: BoxId): string | undefined {
  const { source } = RULINGS[id];
  if (typeof source !== 'string') return source[box];
  const cell = BOXES[box][source];
  return cell && (cell[1] ?? '');
}

/** The box whose rule is given: the reader's own where that is known. */
export function citedFor(id: RulingId, box: BoxId | null): BoxId {
  return box && pagesIn(id, box) !== undefined ? box : BASE_BOX;
}

/** Every box whose rule is known, with its answer. */
export function boxesOn(id: RulingId): BoxAnswer[] {
  return BOX_IDS.filter((box) => pagesIn(id, box) !== undefined).map((box) => ({
    box,
    says: answerOf(id, editionOf(box)),
  }));
}

/** Whether a special battle changes the ruling, and so is its source. */
export function isChangedByBattle(id: RulingId, { variant }: Edition): boolean {
  return isSpecial(variant) && changesAny(variant, RULINGS[id].dependsOn ?? []);
}

function clausesOn(id: RulingId): BoxAnswer[] {
  const { differs } = RULINGS[id];
  return differs
    ? riskBoxes().map((box) => ({ box, says: spelledOut(differs, editionOf(box)) }))
    : [];
}

function marginsOf(id: RulingId): string[] {
  const clauses = clausesOn(id);
  const usual = clauses.find(({ box }) => box === BASE_BOX)?.says;
  const others = new Set(clauses.map(({ says }) => says).filter((says) => says !== usual));
  return [...others].map((clause) => {
    const boxes = clauses.filter(({ says }) => says === clause);
    return `In ${and(boxes.map(({ box }) => BOX_TEXT[box].called))}, ${clause}.`;
  });
}

function spelledOut(sentences: Sentences, edition: Edition): string {
  return typeof sentences === 'string'
    ? sentences
    : sentences({ ...edition, ...rulesOf(edition.box), ...VARIANTS[edition.variant] });
}
