import { diceAllowed, isCount } from '../rules/armies.js';
import { throwDice, type Random } from '../rules/die.js';
import { bySide, type BySide } from '../rules/side.js';
import { VARIANTS } from '../rules/variant.js';
import { EMPTY_ROLL, edited, knownVariant, optionsUsed, resolveEntry } from './roll-entry.js';
import { inOrder, type Action, type Entered, type RollEntry, type TutorState } from './state.js';
import { optionalNumber } from './typed.js';

type Table = Pick<TutorState, 'roll' | 'variant'>;

/** Clears the dice and carries the remaining armies forward. */
export const nextRoll: Action = (state) => ({ roll: rollAfter(state) });

export const startOverflowRoll: Action = (state) => ({
  roll: { ...rollAfter(state), thrown: state.roll.overflow?.faces ?? EMPTY_ROLL.thrown },
});

export const backToLastRoll: Action = ({ roll }) => ({ roll: roll.last ?? roll });

/**
 * Dice tapped onto a roll that was already whole, and that then no longer fit it, may have been
 * meant for the next one. This is that next roll, or `null` where there is no such doubt.
 */
export function rollFromLateDice({ roll, variant }: Table): RollEntry | null {
  const { streak, overflow, thrown } = roll;
  if (!streak || (!overflow && resolveEntry(roll, variant).ok)) return null;
  const whole = edited(roll, {
    thrown: { ...thrown, [streak.side]: thrown[streak.side].slice(0, streak.from) },
  });
  if (!resolveEntry(whole, variant).ok) return null;
  const late = bySide((side): Entered[] => [
    ...thrown[side].slice(whole.thrown[side].length),
    ...(overflow?.faces[side] ?? []),
  ]);
  return { ...rollAfter({ roll: whole, variant }), thrown: late };
}

export const startRollFromLateDice: Action = (state) => ({
  roll: rollFromLateDice(state) ?? state.roll,
});

export function rollForMe(counts: BySide<number>, random: Random): Action {
  return inOrder(nextRoll, ({ roll }) => ({
    roll: { ...roll, thrown: bySide((side) => throwDice(counts[side], random)) },
  }));
}

/** The most dice that each side may throw on the roll after this one. */
export function mostDiceNext(state: Table): BySide<number> {
  const variant = VARIANTS[knownVariant(state)];
  const { armies } = rollAfter(state);
  return bySide((side) => {
    const count = optionalNumber(armies[side]);
    return isCount(count) ? diceAllowed(side, count, variant) : variant.mostDice[side];
  });
}

function rollAfter({ roll, variant }: Table): RollEntry {
  if (roll.isExample) return EMPTY_ROLL;
  const last = edited(roll, { last: null });
  const next = { ...EMPTY_ROLL, last, commanderUsed: optionsUsed(roll).includes('commander') };
  const result = resolveEntry(roll, variant);
  if (!result.ok) return { ...next, armies: roll.armies };
  // After a capture the next roll is between other territories.
  if (result.armiesLeft.defender === 0) return next;
  return { ...next, armies: bySide((side) => String(result.armiesLeft[side] ?? '')) };
}
