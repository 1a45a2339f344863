import { isRulingId, type RulingId } from '../../rulebook/rulebook.js';
import { rankTopics, sum, type RankedTopic } from './rank.js';
import { createSpeller, type Speller } from './speller.js';
import { termsOf, wordsIn } from './terms.js';
import { createTopicIndex, type TopicIndex } from './topic-index.js';
import { GAME_WORDS, STOP_WORDS, SYNONYMS } from './vocabulary/synonyms.js';
import { TOPICS } from './vocabulary/topics.js';

/** A runner-up is plausible with this share of the best score. */
const PLAUSIBLE_SHARE = 0.4;

// After changing a weight, run tests/bench/lookup.js.
const LEAST_SCORE = 2;
const DOUBT_IF_ALL_UNKNOWN = 20;
const DOUBT_PER_UNEXPLAINED_RARITY = 0.3;
const TRUST_PER_GAME_TERM = 6;

const GAME_TERMS = termsOf(wordsIn(GAME_WORDS));
const SIDE_TERMS = termsOf(['attack', 'defend']);

let built: { readonly index: TopicIndex; readonly spell: Speller } | undefined;

/** The rulings that answer a question, best first. None if it is about something else. */
export function findRulings(question: string): RulingId[] {
  const { index } = (built ??= build());
  const terms = termsIn(question);
  const ranked = rankTopics(terms, index);

  const [best] = ranked;
  if (!best || !isRulingId(best.id) || !isConvincing(best, terms, index)) return [];

  return ranked
    .filter(({ score }) => score >= PLAUSIBLE_SHARE * best.score)
    .map(({ id }) => id)
    .filter(isRulingId);
}

export function namesAnySide(question: string): boolean {
  return termsIn(question).some((term) => SIDE_TERMS.includes(term));
}

function termsIn(question: string): string[] {
  const { spell } = (built ??= build());
  return termsOf(spell(wordsIn(question)));
}

/** The score needed grows with what the topic leaves unexplained, and shrinks with game talk. */
function isConvincing(
  { score, explained }: RankedTopic,
  terms: readonly string[],
  index: TopicIndex,
): boolean {
  const gameTerms = GAME_TERMS.filter((term) => terms.includes(term)).length;
  if (explained.size === 0 && gameTerms === 0) return false;
  const doubts = terms
    .filter((term) => !explained.has(term) && !GAME_TERMS.includes(term))
    .map((term) => index.rarityOf(term))
    .map((rarity) =>
      rarity === null ? DOUBT_IF_ALL_UNKNOWN / terms.length : DOUBT_PER_UNEXPLAINED_RARITY * rarity,
    );
  return score >= LEAST_SCORE + sum(doubts) / (1 + TRUST_PER_GAME_TERM * gameTerms);
}

function build() {
  const vocabulary = [
    ...Object.values(TOPICS).flatMap(({ keywords, fragments }) => [keywords, fragments]),
    ...Object.entries(SYNONYMS).flat(),
    STOP_WORDS,
  ];
  return { index: createTopicIndex(TOPICS), spell: createSpeller(vocabulary.flatMap(wordsIn)) };
}
