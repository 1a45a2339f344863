// Finds rulings in a language that has no learned weights, by an index over its own words.
import MiniSearch from 'minisearch';
import { type Case, pointsOf } from '../rulebook/case.js';
import { isRulingId, RULING_IDS, type RulingId } from '../rulebook/rulebook.js';
import { countTo } from '../rules/armies.js';
import { BOX_IDS, type Edition, editionOf } from '../rules/edition.js';
import type { Answers } from '../text/answers.js';
import type { Reader } from './interpret.js';
import { battlesNamedIn, withoutBoxNames } from './named-rules.js';
import type { FilledRule } from './reading.js';
import { fold } from './spelling.js';
import { partApostrophes, type Vocabulary } from './vocabulary.js';

/** What players say when they ask about each ruling, and about what no ruling answers. */
export type PlayersWords = Readonly<Record<RulingId | 'uncovered', string>>;

/** Words are matched by runs of this many letters, which finds compounds, endings and slips alike. */
const RUN = 4;
const MOST_RULINGS = 3;
// After changing one of these, run tests/bench/lookup.js on the dev sets.
const SCORING = {
  boost: { question: 1, answer: 0.5, points: 0.7, players: 2 },
  bm25: { k: 2.5, b: 0.6, d: 0 },
};
/** How many times the next one's score a ruling needs, to be sure. */
const SURE_LEAD = 1.8;
/** The score for each run of the text that the best ruling needs, to be offered and to be sure. */
const ON_TOPIC = 1.8;
const SURE_FIT = 3.8;
/** The share of its runs that makes a word a known one. Without one such word, a text is off the topic. */
const KNOWN = 0.8;

const NOTHING = { rulings: [], isSure: false };

/** The ruling's own answer leads: an index tells the points of one ruling apart too badly. */
export function findByIndex(
  { questionOf, sentenceOf }: Pick<Answers, 'questionOf' | 'sentenceOf'>,
  players: PlayersWords,
  { respell }: Vocabulary,
): Reader['findRulings'] {
  const wordsIn = (text: string) =>
    (fold(partApostrophes(text)).match(/\p{L}+|\d+/gu) ?? []).map(respell);
  const tokenize = (text: string) => wordsIn(text).flatMap(runsOf);

  /** What is said under any box, each sentence once. */
  function textOf(casesUnder: (edition: Edition) => Case[]) {
    const sentences = BOX_IDS.map(editionOf).flatMap((edition) =>
      casesUnder(edition).map((it) => sentenceOf(it, edition)),
    );
    return [...new Set(sentences)].join(' ');
  }

  function indexRulings() {
    const rulings = RULING_IDS.map((id) => ({
      id,
      question: questionOf(id),
      answer: textOf(() => [{ id }]),
      points: textOf((edition) => pointsOf(id, edition)),
      players: players[id],
    }));
    const built = new MiniSearch({ fields: Object.keys(SCORING.boost), tokenize });
    built.addAll([...rulings, { id: 'uncovered', players: players.uncovered }]);
    return built;
  }

  let index: MiniSearch | undefined;

  return (typed) => {
    // Every ruling is worded for the box that is named, so the name says nothing of the subject.
    const rest = withoutBoxNames(typed);
    const text = /\p{L}/u.test(rest) ? rest : typed;
    const results = (index ??= indexRulings()).search(text, SCORING);
    const [best, next] = results;
    if (!best) return NOTHING;

    // MiniSearch multiplies a score by the number of terms matched.
    const fit = best.score / best.queryTerms.length / new Set(tokenize(text)).size;
    const leads = best.score >= SURE_LEAD * (next?.score ?? 0);
    const matched = new Set(results.slice(0, MOST_RULINGS).flatMap((it) => it.queryTerms));
    const isKnown = (word: string) =>
      word.length >= RUN &&
      runsOf(word).filter((it) => matched.has(it)).length >= KNOWN * runsOf(word).length;
    if (fit < ON_TOPIC || !wordsIn(text).some(isKnown) || (leads && !isRulingId(best.id))) {
      return NOTHING;
    }

    // A ruling is worded for the dice in force, which may not be those of a battle that is named.
    const isForTheseDice = best.id === 'editions' || battlesNamedIn(typed).length === 0;
    const isSure = leads && fit >= SURE_FIT && isForTheseDice;
    const ids = results.map(({ id }): unknown => id).filter(isRulingId);
    const rulings = ids
      .slice(0, MOST_RULINGS)
      .map((id): FilledRule => ({ kind: 'rule', id, ...(!isSure && { closest: true }) }));
    return { rulings, isSure };
  };
}

/** The marks tell a word's start and end from its middle. */
function runsOf(word: string): string[] {
  const marked = `_${word}_`;
  return countTo(Math.max(1, marked.length - RUN + 1)).map((at) =>
    marked.slice(at - 1, at - 1 + RUN),
  );
}
