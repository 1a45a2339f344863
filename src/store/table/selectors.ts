import { canMoveIn, diceAllowed, heldTo, moveInRange, type MoveIn } from '../../rules/armies.js';
import { type Outcome, outcomeOf, replay, type Roll } from '../../rules/battle.js';
import { checkPlan, type Plan } from '../../rules/check.js';
import { isFace } from '../../rules/die.js';
import { type BySide, bySide, SIDES } from '../../rules/side.js';
import type { Result } from '../../rules/violation.js';
import { knownVariant, type Rules, type TutorState } from '../state.js';
import { numberOrText, optionalNumber } from '../../rules/typed.js';
import { countsIn, hasDice, isCounted, settledRoll, standing } from './entry.js';
import type { Battle, Entry, Table } from './state.js';

export function tableInView({ table, shown, isOnShow }: TutorState): Table {
  return isOnShow ? shown : table;
}

export function battleInView(state: TutorState): Battle {
  return tableInView(state).battle;
}

export function hasRolled({ earlier, battle }: Table): boolean {
  return earlier.length + battle.rolls.length > 0 || battle.entry.isSettled;
}

export function isUnderWay(table: Table): boolean {
  const { entry } = table.battle;
  return hasRolled(table) || hasDice(entry) || isCounted(entry.armies);
}

/** A turn under way keeps its rules, whatever a link has brought into force since. */
export function rulesOfTable(state: TutorState): Partial<Rules> {
  const table = tableInView(state);
  return isUnderWay(table) ? table.rules : {};
}

/** A linked battle has had its first roll, and it is not yet known whose turn that is. */
export function waitsToJoin({ shown, isOnShow }: TutorState): boolean {
  return isOnShow && hasRolled(shown) && !shown.battle.entry.isGiven;
}

/** How many dice each side is to roll. */
export function slotsOf({ entry, dice }: Battle, inForce: string): BySide<number> {
  const counts = countsIn(entry.armies);
  const rules = heldTo(knownVariant({ variant: entry.variant ?? inForce }), dice);
  return bySide((side) => diceAllowed(side, counts[side] ?? Infinity, rules));
}

/** Every roll of a battle, the one in view too once it is settled. */
export function rollsOf({ rolls, entry }: Battle, inForce: string): readonly Roll[] {
  const roll = settledRoll(entry, inForce);
  if (!roll) return rolls;
  const thrown = bySide((side) => entry.thrown[side].filter(isFace));
  return [...rolls, { thrown, changes: entry.changes, armies: roll.armies, variant: roll.variant }];
}

export function outcomeIn(entry: Entry, variant: string): Outcome | null {
  const roll = settledRoll(entry, variant);
  const left = standing(entry, variant);
  const outcome = roll && outcomeOf(bySide((side) => optionalNumber(left[side])));
  // A 0 typed after a roll that cost the defender nothing is a slip, not a capture.
  return outcome === 'captured' && roll?.losses.defender === 0 ? null : outcome;
}

/** After a capture, where the attacker's armies are counted. */
export function moveInOf(entry: Entry, variant: string): MoveIn | null {
  const { attacker } = countsIn(standing(entry, variant));
  return attacker !== null && outcomeIn(entry, variant) === 'captured'
    ? moveInRange(attacker, entry.thrown.attacker.length)
    : null;
}

/** Who moves in and who stays, as far as that is counted. `null` while the number is not allowed. */
export function moveIn({ entry, moveIn: typed }: Battle, variant: string) {
  const range = moveInOf(entry, variant);
  if (!range) return { moved: '', stayed: '' };
  const count = numberOrText(typed ?? String(range.most));
  return canMoveIn(count, range)
    ? { moved: String(count), stayed: String(range.most + 1 - count) }
    : null;
}

/** What is still to be fought for, from the armies now standing. `null` where they are not counted. */
export function planOf(battle: Battle, variant: string): Result<Plan> | null {
  const { entry, dice } = battle;
  const onward = battle.onward.map(numberOrText);
  if (outcomeIn(entry, variant) === 'captured') {
    const [defender, ...rest] = onward;
    const attacker = optionalNumber(moveIn(battle, variant)?.moved ?? '');
    if (attacker === null || defender === undefined) return null;
    return checkPlan({ attacker, defender, onward: rest, variant });
  }
  const left = standing(entry, variant);
  const armies = bySide((side) => optionalNumber(left[side]));
  if (SIDES.some((side) => armies[side] === null)) return null;
  const plan = checkPlan({ ...armies, onward, stopAt: optionalNumber(battle.stopAt), variant });
  return plan.ok ? { ...plan, dice } : plan;
}

/** An attacker who is at the count to stop at never rolls again, as far as the odds know. */
export function isAtLimit({ armies, stopAt }: Plan): boolean {
  return armies.attacker <= stopAt;
}

/** Whether a turn has earned its card. Only counted armies can tell. */
export function cardFor(turn: readonly Battle[], variant: string): 'earned' | 'none' | 'unknown' {
  if (turn.some(({ entry }) => outcomeIn(entry, variant) === 'captured')) return 'earned';
  const mayHaveFallen = (roll: Roll) => {
    const { losses, armiesLeft } = replay(roll);
    return losses.defender > 0 && !armiesLeft.defender;
  };
  return turn.some((battle) => rollsOf(battle, variant).some(mayHaveFallen)) ? 'unknown' : 'none';
}
