import type { BoxRules } from './box.js';

export const CARD_SYMBOLS = ['infantry', 'cavalry', 'artillery', 'wild'] as const;

export type Card = (typeof CARD_SYMBOLS)[number];

export const PAID_SETS = [
  'artillery',
  'infantry',
  'cavalry',
  'one-of-each',
  'wild-and-pair',
] as const;

export type PaidSet = (typeof PAID_SETS)[number];

export const CARDS_IN_SET = 3;

const WILDS_IN_DECK = 2;

interface CardSet {
  readonly cards: readonly Card[];
  /** `wild-and-any` is the one kind that some boxes do not allow. */
  readonly kind: PaidSet | 'wild-and-any';
}

export function canBeHeld(cards: readonly Card[]): boolean {
  return cards.filter((card) => card === 'wild').length <= WILDS_IN_DECK;
}

/** The best set in a hand: the one worth most, and one that every box allows before any other. */
export function setIn(hand: readonly Card[], rules: BoxRules): CardSet | undefined {
  const worth = ({ kind }: CardSet) =>
    kind === 'wild-and-any' ? 0 : 'fixed' in rules.sets ? rules.sets.fixed[kind] : 1;
  return threesIn(hand)
    .flatMap((cards) => {
      const kind = kindOf(cards);
      return kind && (kind !== 'wild-and-any' || rules.wildGoesWith !== 'pair')
        ? { cards, kind }
        : [];
    })
    .toSorted((one, other) => worth(other) - worth(one))[0];
}

/** What these cards are worth where values are fixed. `null` if they hold no set, or values rise. */
export function fixedValue(hand: readonly Card[], rules: BoxRules): number | null {
  const kind = setIn(hand, rules)?.kind;
  return kind && kind !== 'wild-and-any' && 'fixed' in rules.sets ? rules.sets.fixed[kind] : null;
}

/** What each kind of set is worth in this game. `null` where values rise. */
export function fixedValuesIn({ sets, missionSets }: BoxRules, hasMissions: boolean) {
  return 'fixed' in sets ? sets.fixed : hasMissions ? missionSets : null;
}

/** The value of a game's nth set, whoever traded the others. `null` if the box does not say. */
export function risingValue(nth: number, { sets }: BoxRules): number | null {
  if ('fixed' in sets) return null;
  const { rising, step } = sets;
  const last = rising.at(-1) ?? 0;
  return rising[nth - 1] ?? (step && last + step * (nth - rising.length));
}

function kindOf(cards: readonly Card[]): CardSet['kind'] | null {
  const symbols = cards.filter((card) => card !== 'wild');
  const kinds = new Set(symbols).size;
  if (symbols.length === CARDS_IN_SET) {
    return kinds === 1 ? (symbols[0] ?? null) : kinds === CARDS_IN_SET ? 'one-of-each' : null;
  }
  if (!canBeHeld(cards)) return null;
  return symbols.length === 2 && kinds === 1 ? 'wild-and-pair' : 'wild-and-any';
}

function threesIn(hand: readonly Card[]): Card[][] {
  // A fourth card of a kind makes no further set.
  const cards = hand.filter(
    (card, at) => hand.slice(0, at).filter((it) => it === card).length < CARDS_IN_SET,
  );
  return cards.flatMap((first, i) =>
    cards
      .slice(i + 1)
      .flatMap((second, j) => cards.slice(i + j + 2).map((third) => [first, second, third])),
  );
}
