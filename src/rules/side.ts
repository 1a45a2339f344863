export const SIDES = ['attacker', 'defender'] as const;

export type Side = (typeof SIDES)[number];
export type BySide<T> = Readonly<Record<Side, T>>;
export type Losses = BySide<number>;
/** All the armies on each territory, the one that stays behind included. */
export type Armies = BySide<number>;

export const NO_LOSSES: Losses = { attacker: 0, defender: 0 };

export function bySide<T>(valueFor: (side: Side) => T): BySide<T> {
  return { attacker: valueFor('attacker'), defender: valueFor('defender') };
}

export function countsOf(dice: BySide<readonly unknown[]>): BySide<number> {
  return bySide((side) => dice[side].length);
}

export function opponentOf(side: Side): Side {
  return side === 'attacker' ? 'defender' : 'attacker';
}

/** Counts one lost army for each entry in `losers`. */
export function lossesOf(losers: readonly Side[]): Losses {
  return bySide((side) => losers.filter((loser) => loser === side).length);
}

export function sameLosses(one: Losses, other: Losses): boolean {
  return one.attacker === other.attacker && one.defender === other.defender;
}
