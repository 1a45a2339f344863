import type { Case } from '../../rulebook/case.js';
import { isRulingId, type RulingId, RULINGS } from '../../rulebook/rulebook.js';
import type { VariantId } from '../../rules/variant.js';
import { battlesNamedIn, withoutBattleNames, withoutBoxNames } from '../named-rules.js';
import type { FilledRule } from '../reading.js';
import { wordsOf } from '../spelling.js';
import { meaningOf, rulingsUsing, withoutFrame } from './plain-words.js';
import { featuresOf, rank } from './rank.js';
import { mendedWordsIn, termsOf } from './terms.js';

interface Found {
  /** Best first. */
  readonly ids: readonly RulingId[];
  /** The chance of the best ruling, by the learned weights. */
  readonly chance: number;
  readonly isSure: boolean;
  /** The question is about a dice limit and names no side, so both sides' limits must be given. */
  readonly isSideOpen: boolean;
  /** The ruling or point that defines the word, if the question is about a single word. */
  readonly meaning?: Case;
}

const MOST_RULINGS = 3;
// Thresholds on a ruling's chance. After changing one, run tests/bench/lookup.js on the dev set.
const SURE = 0.8;
/** Lower than `SURE`: a point states its own case, so a wrong match misleads less. */
const SURE_OF_POINT = 0.66;
const PLAUSIBLE = 0.02;
const HOPELESS = 0.06;
/** Text whose chance of being off-topic is below this is still offered the closest ruling. */
const OFF_TOPIC = 0.3;
/** Like `OFF_TOPIC`, for text that is about Risk but that no ruling answers. */
const UNCOVERED = 0.7;
/** Text with at most this share of game words is off-topic, unless a ruling reaches `LIKELY`. */
const ON_TOPIC = 0.6;
const LIKELY = 0.35;
const NOTHING: Found = { ids: [], chance: 0, isSure: false, isSideOpen: false };
/** The defender's limit comes first, since that is the one that variants change. */
const DICE_LIMITS: readonly RulingId[] = ['defender-dice', 'attacker-dice'];

/** The rulings to offer for a question under the variant in force, best first. */
export function findRulings(typed: string, variant: VariantId) {
  // Any ruling can be asked about under any box, so a box's name does not help to find it.
  const rest = withoutBoxNames(typed);
  const question = rest === typed || search(mendedWordsIn(rest)).isSure ? rest : typed;
  const words = mendedWordsIn(question);
  const { ids, isSure, isSideOpen, meaning } = withVariants(search(words), question, variant);
  const ranked = rank(featuresOf(words, termsOf(words)));
  const rulings = [...new Set(ids)].slice(0, MOST_RULINGS).map((id, at): FilledRule => {
    const point = meaning?.id === id ? meaning.point : ranked.find((it) => it.id === id)?.point;
    return {
      kind: 'rule',
      id,
      ...(point && { point }),
      ...(isSideOpen && at === 0 && { isSideOpen }),
      ...(!isSure && { closest: true }),
    };
  });
  return { rulings, isSure };
}

/** Rulings are worded for the variant in force, so a question on another leads with `editions`. */
function withVariants(found: Found, question: string, variant: VariantId): Found {
  const named = battlesNamedIn(question);
  // "Capital" is also the headquarters of Capital Risk, which changes no dice.
  const isHeadquarters = found.ids[0] === 'capital-risk' && !/\b(dice|die|roll)/i.test(question);
  if (named.length === 0 || found.ids.length === 0 || isHeadquarters) return found;

  const rest = search(mendedWordsIn(withoutBattleNames(question)));
  // A ruling with `elsewhere` already says what other games do, so it can lead.
  const own =
    rest.isSure && rest.ids[0] !== undefined && rest.ids[0] !== 'editions'
      ? RULINGS[rest.ids[0]]
      : null;
  if (own?.elsewhere && !own.dependsOn) {
    return { ...rest, ids: rest.ids.toSpliced(1, 0, 'editions') };
  }
  const specific = rest.isSideOpen ? DICE_LIMITS : rest.ids.slice(0, MOST_RULINGS - 1);
  return named.includes(variant) && specific.length > 0
    ? { ...rest, ids: [...specific, 'editions', ...rest.ids] }
    : { ...NOTHING, ids: ['editions', ...specific], isSure: true };
}

function search(words: readonly string[]): Found {
  const bare = withoutFrame(words);
  const terms = termsOf(bare);
  const explained = meaningOf(bare);
  if (explained) {
    const ids = [explained.id, ...searchLearned(bare).ids];
    return { ...NOTHING, ids, isSure: true, meaning: explained };
  }

  const own = rulingsUsing(terms);
  const isPlain = own.length === terms.length && terms.length <= 2;
  // Keep "what is" and "explain" unless the rest is plain: they often mark an uncovered question.
  const found = searchLearned(isPlain ? bare : words);
  const hasKeyWord = terms.length <= 2 && terms.some(({ word }) => meaningOf([word]));
  const isOffTopic = !hasKeyWord && own.length <= ON_TOPIC * terms.length;
  if (found.isSure) return found;
  if (isOffTopic && found.chance < LIKELY) return NOTHING;
  if (!isPlain) return found;
  return { ...found, ids: [...found.ids.slice(0, MOST_RULINGS - 1), ...own, ...found.ids] };
}

function searchLearned(words: readonly string[]): Found {
  const terms = termsOf(words);
  const mentions = (names: string) => terms.some(({ name }) => wordsOf(names).includes(name));
  if (terms.length === 0) return NOTHING;

  const ranked = rank(featuresOf(words, terms));
  const rulings = (least: number) =>
    ranked.flatMap(({ id, chance }) => (isRulingId(id) && chance >= least ? id : []));
  // For a spin-off, the rulings cover only the dice.
  if (mentions('spinoff')) {
    const isSure = mentions('dice roll tie battle commander bonus edition') || terms.length <= 2;
    return isSure ? { ...NOTHING, ids: ['editions', ...rulings(PLAUSIBLE)], isSure } : NOTHING;
  }

  const [best] = ranked;
  if (!best || best.chance < HOPELESS) return NOTHING;
  if (!isRulingId(best.id) && best.chance > (best.id === 'uncovered' ? UNCOVERED : OFF_TOPIC)) {
    return NOTHING;
  }

  const isLimit = (id: string) => DICE_LIMITS.some((it) => it === id);
  const isSideOpen = isLimit(best.id) && !mentions('attack defend');
  // With no side named, both limits are offered together, so their chances add up.
  const offered = isSideOpen ? ranked.filter(({ id }) => isLimit(id)) : [best];
  const isSure =
    isRulingId(best.id) &&
    offered.reduce((sum, { chance }) => sum + chance, 0) >= (best.point ? SURE_OF_POINT : SURE);
  const ids = rulings(isSure ? PLAUSIBLE : 0);
  return {
    ids: isSideOpen ? ids.toSpliced(1, 0, ...DICE_LIMITS) : ids,
    chance: ranked.find(({ id }) => isRulingId(id))?.chance ?? 0,
    isSure,
    isSideOpen,
  };
}
