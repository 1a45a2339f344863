import { type Case, inForce, markOf, pointsOf } from '../rulebook/case.js';
import { type RulingId, RULINGS } from '../rulebook/rulebook.js';
import { type BoxId, type Edition, riskBoxes } from '../rules/edition.js';
import type { RulingWords, Sentences } from './ruling-words.js';

/** What one box says, in a few words or in full. */
export interface BoxAnswer {
  readonly box: BoxId;
  readonly says: string;
}

export type Answers = ReturnType<typeof answersIn>;

/** Which of a language's sentences answer a case, under the rules in force. */
export function answersIn(words: Readonly<Record<RulingId, RulingWords>>, itDepends: string) {
  /** The one sentence of a ruling or a point. With no box chosen, that of the 1993 box. */
  function sentenceOf({ id, point }: Case, edition: Edition): string {
    const { answer, points } = words[id];
    return spellOut(point ? points[point] : answer, edition);
  }

  /** By the box if it is known. If not, what all the Risk boxes say, or that it depends. */
  function leadOf(asked: Case, edition: Edition): string {
    return choicesOn(asked, edition).length > 0 ? itDepends : sentenceOf(asked, edition);
  }

  /** How the other Risk boxes differ from that lead, where no box is chosen. */
  function marginOf({ id, point }: Case, { box }: Edition): string {
    return box || point ? '' : (words[id].margin ?? '');
  }

  /** Each Risk box's answer in a line, where the reader must say which they have. */
  function choicesOn(asked: Case, edition: Edition): BoxAnswer[] {
    if (edition.box || !(asked.point ?? RULINGS[asked.id].asks)) return [];
    const { inBrief } = words[asked.id];
    const choices = riskBoxes().flatMap((box) => {
      const rules = { ...edition, box };
      const says = asked.point || !inBrief ? sentenceOf(asked, rules) : spellOut(inBrief, rules);
      return markOf(asked, rules) ? { box, says } : [];
    });
    return new Set(choices.map(({ says }) => says)).size > 1 ? choices : [];
  }

  /** The points to list. With no box chosen, those on which the boxes differ are left out. */
  function listedPoints(id: RulingId, edition: Edition): Case[] {
    return pointsOf(id, edition).filter((it) => choicesOn(it, edition).length === 0);
  }

  /** The paragraphs that follow the answer. */
  function detailOf(id: RulingId, edition: Edition): string[] {
    const isAsking = choicesOn({ id }, edition).length > 0;
    return isAsking ? [] : spellOut(words[id].detail, edition).split('\n').filter(Boolean);
  }

  const questionOf = (id: RulingId) => words[id].question;
  const elsewhereOn = (id: RulingId, key: string) => words[id].elsewhere?.[key] ?? '';

  return {
    questionOf,
    sentenceOf,
    leadOf,
    marginOf,
    choicesOn,
    listedPoints,
    detailOf,
    elsewhereOn,
  };
}

function spellOut(sentences: Sentences | undefined, edition: Edition): string {
  return typeof sentences === 'function' ? sentences(inForce(edition)) : (sentences ?? '');
}
