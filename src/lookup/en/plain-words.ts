// A fallback for the learned search, so that any word of the game finds a ruling.
import { stemmer } from 'stemmer';
import type { Case } from '../../rulebook/case.js';
import { isRulingId, RULING_IDS, type RulingId, RULINGS } from '../../rulebook/rulebook.js';
import { ALL_CONTINENTS, TERRITORIES } from '../../rules/map.js';
import { wordsOf } from '../spelling.js';
import { type Term, termsOf } from './terms.js';
import { rulingUsing } from './weights.js';

/** Words that only ask for a meaning, and say nothing about the subject. */
const FRAME = new Set(
  wordsOf(
    'explain explained explanation define definition meaning describe tell work works game boardgame term word phase help',
  ),
);

/** More glossary entries: a ruling or a point, and the phrases that it also explains. */
const ALSO: Readonly<Record<string, string>> = {
  'card-sets/wild': 'wild-card',
  'capture-card/card': 'territory-card',
  'cocked-dice/cocked': 'cocked-dice',
  'two-players/neutral': 'neutral-army neutral-player',
  'move-in/move-in': 'occupy',
  'turn-order/turn': 'go',
  contents: 'box components',
  missions: 'secret-mission',
  'capital-risk': 'capital-risk',
  pieces: 'piece flag',
  players: 'player',
  teams: 'team',
  winning: 'win winning goal object aim world-domination',
  'how-to-play': 'risk rules risk-rules',
};

const PLACES = [...TERRITORIES, ...ALL_CONTINENTS];

let built: ReturnType<typeof buildGlossary> | undefined;
const glossary = () => (built ??= buildGlossary());

/** A point that explains a word has that word as its id. */
function buildGlossary() {
  const meanings = RULING_IDS.flatMap((id) =>
    Object.entries(RULINGS[id].points).flatMap(([point, { mark }]) =>
      mark === 'meaning' ? [[`${id}/${point}`, point]] : [],
    ),
  );
  return [...meanings, ...Object.entries(ALSO)].flatMap(([path = '', phrases = '']) => {
    const [id, point] = path.split('/');
    return wordsOf(phrases).flatMap((phrase) => {
      const words = phrase.split('-');
      return isRulingId(id) ? { words, names: namesIn(words), asked: { id, point } } : [];
    });
  });
}

function namesIn(words: readonly string[]): string {
  return termsOf(words)
    .map(({ name }) => stemmer(name))
    .join(' ');
}

/** A question's words without "what is", "explain" and their like. */
export function withoutFrame(words: readonly string[]): string[] {
  const asked = words
    .join(' ')
    // An "objective" is a mission card, unless it is the whole game's.
    .replace(/\bobjective of (?=(the|this) game\b|risk\b)/, 'goal of ')
    .replace(/^(whats|what is|what are)( an?| the)? |\bboard game\b/g, '');
  return asked.split(' ').filter((word) => word && !FRAME.has(word));
}

/** The ruling or point that defines a lone word or phrase, or else a synonym of it. */
export function meaningOf(words: readonly string[]): Case | undefined {
  const singular = (phrase: readonly string[]) =>
    phrase.map((it) => it.replace(/s$/, '')).join(' ');
  const bare = words.filter(
    (word) => !/^(how|does|do|what|an?|the|of|mean|means|me|about)$/.test(word),
  );
  const withoutRisk = bare.filter((word) => word !== 'risk');
  const names = namesIn(bare);
  const [term, another] = termsOf(bare);
  if (!another && PLACES.some((place) => place === term?.name)) return { id: 'continents' };
  const entry =
    glossary().find((it) => singular(it.words) === singular(bare)) ??
    glossary().find((it) => singular(it.words) === singular(withoutRisk)) ??
    (names ? glossary().findLast((it) => it.asked.point && it.names === names) : undefined);
  return entry?.asked;
}

/** For each term, the ruling that uses it most. Terms that no ruling uses are left out. */
export function rulingsUsing(terms: readonly Term[]): RulingId[] {
  return terms.map(({ concept }) => rulingUsing(concept)).filter(isRulingId);
}
