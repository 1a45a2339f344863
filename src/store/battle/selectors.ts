import { diceAnnounced, mostDiceFor } from '../../rules/armies.js';
import { type Battle, summarize } from '../../rules/battle.js';
import { checkBattle, checkRoute, type LegalBattle, type LegalRoute } from '../../rules/check.js';
import { type BySide, bySide, SIDES } from '../../rules/side.js';
import { VARIANTS } from '../../rules/variant.js';
import type { Result } from '../../rules/violation.js';
import type { TutorState } from '../state.js';
import { numberOrText, optionalNumber } from '../typed.js';
import { type BattleState, NO_DICE } from './state.js';

type Table = Pick<TutorState, 'battle' | 'variant'>;

/** A battle keeps the rules that it began with, so it waits while others are in force. */
export function battleShown({ battle: { turn, showsCurrent }, variant }: Table): Battle | null {
  const current = turn.at(-1);
  return showsCurrent && current?.variant === variant ? current : null;
}

/** The battle still to be fought: from the armies typed, or from where the battle stands. */
export function battleAhead({ battle, variant }: Table): Result<LegalBattle> {
  const current = battleShown({ battle, variant });
  const armies = current
    ? summarize(current).armies
    : bySide((side) => numberOrText(battle.armies[side]));
  return checkBattle({ ...armies, stopAt: optionalNumber(battle.stopAt), variant });
}

/** The territories still to be taken, where any are planned after this one. */
export function routeAhead(table: Table): Result<LegalRoute> | null {
  const { battle, variant } = table;
  if (battle.onward.length === 0) return null;
  const onward = battle.onward.map(numberOrText);
  const current = battleShown(table);
  const summary = current && summarize(current);
  if (summary?.moveIn) {
    return checkRoute({
      attacker: current?.movedIn ?? summary.moveIn.most,
      defenders: onward,
      variant,
    });
  }
  const ahead = battleAhead(table);
  return ahead.ok
    ? checkRoute({
        attacker: ahead.armies.attacker,
        defenders: [ahead.armies.defender, ...onward],
        variant,
      })
    : null;
}

export function diceForNextRoll(
  { armies, variant }: LegalBattle,
  { announced }: Pick<BattleState, 'announced'>,
): BySide<number> {
  return diceAnnounced(announced, mostDiceFor(armies, VARIANTS[variant]));
}

export function isEntering({ entered }: BattleState): boolean {
  return SIDES.some((side) => entered[side].length > 0);
}

/** An attacker who is at the count to stop at never rolls again, as far as the odds know. */
export function isStopped({ armies, stopAt }: LegalBattle): boolean {
  return armies.attacker <= stopAt;
}

/** Dice tapped for other armies or other rules stay only if there are still slots for them. */
export function withRoomForDice(table: Table): BattleState {
  const { battle } = table;
  const ahead = battleAhead(table);
  const slots = ahead.ok ? diceForNextRoll(ahead, battle) : null;
  const hasRoom =
    slots === null || SIDES.every((side) => battle.entered[side].length <= slots[side]);
  return hasRoom ? battle : { ...battle, ...NO_DICE };
}
