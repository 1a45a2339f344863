export const CARD_SYMBOLS = ['infantry', 'cavalry', 'artillery', 'wild'] as const;

export type Card = (typeof CARD_SYMBOLS)[number];

const WILDS_IN_DECK = 2;
const FIRST_SET_VALUES = [4, 6, 8, 10, 12, 15];

export function canBeHeld(cards: readonly Card[]): boolean {
  return cards.filter((card) => card === 'wild').length <= WILDS_IN_DECK;
}

export function isSet(cards: readonly Card[]): boolean {
  return (
    cards.length === 3 && canBeHeld(cards) && (cards.includes('wild') || new Set(cards).size !== 2)
  );
}

/** What the nth set of a game is worth, whoever traded the others. */
export function setValue(nth: number): number {
  return FIRST_SET_VALUES[nth - 1] ?? 15 + 5 * (nth - FIRST_SET_VALUES.length);
}

/** Any three of a hand that make a set. */
export function setIn(hand: readonly Card[]): Card[] | undefined {
  // Any five cards hold one.
  const cards = hand.slice(0, 5);
  const threes = cards.flatMap((first, i) =>
    cards
      .slice(i + 1)
      .flatMap((second, j) => cards.slice(i + j + 2).map((third) => [first, second, third])),
  );
  return threes.find(isSet);
}
