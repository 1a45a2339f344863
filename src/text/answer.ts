import { type Case, inForce, markOf, pointsOf } from '../rulebook/case.js';
import { type RulingId, RULINGS } from '../rulebook/rulebook.js';
import { type BoxId, type Edition, riskBoxes } from '../rules/edition.js';
import { RULING_WORDS } from './rulings/rulings.js';
import type { Sentences } from './rulings/words.js';

const IT_DEPENDS = 'It depends on your box.';

/** What one box says, in a few words or in full. */
export interface BoxAnswer {
  readonly box: BoxId;
  readonly says: string;
}

/** The one sentence of a ruling or a point. With no box chosen, that of the 1993 box. */
export function sentenceOf({ id, point }: Case, edition: Edition): string {
  const { answer, points } = RULING_WORDS[id];
  return spellOut(point ? points[point] : answer, edition);
}

/** By the box if it is known. If not, what all the Risk boxes say, or that it depends. */
export function leadOf(asked: Case, edition: Edition): string {
  return choicesOn(asked, edition).length > 0 ? IT_DEPENDS : sentenceOf(asked, edition);
}

/** How the other Risk boxes differ from that lead, where no box is chosen. */
export function marginOf({ id, point }: Case, { box }: Edition): string {
  return box || point ? '' : (RULING_WORDS[id].margin ?? '');
}

/** A ruling's own lead, with its margin. */
export function answerOf(id: RulingId, edition: Edition): string {
  return `${leadOf({ id }, edition)} ${marginOf({ id }, edition)}`.trim();
}

/** Each Risk box's answer in a line, where the reader must say which they have. */
export function choicesOn(asked: Case, edition: Edition): BoxAnswer[] {
  if (edition.box || !(asked.point ?? RULINGS[asked.id].asks)) return [];
  const { inBrief } = RULING_WORDS[asked.id];
  const choices = riskBoxes().flatMap((box) => {
    const rules = { ...edition, box };
    const says = asked.point || !inBrief ? sentenceOf(asked, rules) : spellOut(inBrief, rules);
    return markOf(asked, rules) ? { box, says } : [];
  });
  return new Set(choices.map(({ says }) => says)).size > 1 ? choices : [];
}

/** The points to list. With no box chosen, those on which the boxes differ are left out. */
export function listedPoints(id: RulingId, edition: Edition): Case[] {
  return pointsOf(id, edition).filter((it) => choicesOn(it, edition).length === 0);
}

/** The paragraphs that follow the answer. */
export function detailOf(id: RulingId, edition: Edition): string[] {
  const isAsking = choicesOn({ id }, edition).length > 0;
  return isAsking ? [] : spellOut(RULING_WORDS[id].detail, edition).split('\n').filter(Boolean);
}

function spellOut(sentences: Sentences | undefined, edition: Edition): string {
  return typeof sentences === 'function' ? sentences(inForce(edition)) : (sentences ?? '');
}
