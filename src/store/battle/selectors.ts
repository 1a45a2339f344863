import { diceAnnounced, mostDiceFor } from '../../rules/armies.js';
import { checkBattle, type LegalBattle } from '../../rules/check.js';
import type { ExpertOption } from '../../rules/expert.js';
import { summarize, type Battle, type BattleRoll } from '../../rules/battle.js';
import { SIDES, bySide, type BySide } from '../../rules/side.js';
import { VARIANTS } from '../../rules/variant.js';
import type { Result } from '../../rules/violation.js';
import type { BattleState } from './state.js';
import type { TutorState } from '../state.js';
import { numberOrText, optionalNumber } from '../typed.js';

type Table = Pick<TutorState, 'battle' | 'variant'>;

/** A battle keeps the rules that it began with, so it waits while others are in force. */
export function battleShown({ battle: { current, showsCurrent }, variant }: Table): Battle | null {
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

export function diceForNextRoll(
  { armies, variant }: LegalBattle,
  { announced }: BattleState,
): BySide<number> {
  return diceAnnounced(announced, mostDiceFor(armies, VARIANTS[variant]));
}

export function isEntering({ entered }: BattleState): boolean {
  return SIDES.some((side) => entered[side].length > 0);
}

export function rollJustEntered(table: Table): BattleRoll | undefined {
  return table.battle.justEntered ? battleShown(table)?.rounds.at(-1) : undefined;
}

/** The card is spent for the latest roll only; the commander for the whole battle, which is one turn. */
export function optionsUsedIn({ rounds }: Battle): ExpertOption[] {
  return rounds.flatMap(({ changes = [] }, at) =>
    changes
      .map(({ option }) => option)
      .filter((option) => option === 'commander' || at === rounds.length - 1),
  );
}
