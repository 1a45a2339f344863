import { diceAnnounced, mostDiceFor } from '../rules/armies.js';
import { checkBattle, type LegalBattle } from '../rules/check.js';
import type { ExpertOption } from '../rules/expert.js';
import { standingOf, type Fight, type Round } from '../rules/fight.js';
import { SIDES, bySide, type BySide } from '../rules/side.js';
import { VARIANTS } from '../rules/variant.js';
import type { Result } from '../rules/violation.js';
import type { BattleState } from './battle-state.js';
import type { TutorState } from './state.js';
import { numberOrText, optionalNumber } from './typed.js';

type Table = Pick<TutorState, 'battle' | 'variant'>;

/** A fight keeps the rules that it began with, so it waits while others are in force. */
export function fightShown({ battle: { fight, showsFight }, variant }: Table): Fight | null {
  return showsFight && fight?.variant === variant ? fight : null;
}

/** The battle still to be fought: from the armies typed, or from where the fight stands. */
export function battleAhead({ battle, variant }: Table): Result<LegalBattle> {
  const fight = fightShown({ battle, variant });
  const armies = fight
    ? standingOf(fight).armies
    : bySide((side) => numberOrText(battle.armies[side]));
  return checkBattle({ ...armies, stopAt: optionalNumber(battle.stopAt), variant });
}

export function diceForRound(
  { armies, variant }: LegalBattle,
  { announced }: BattleState,
): BySide<number> {
  return diceAnnounced(announced, mostDiceFor(armies, VARIANTS[variant]));
}

export function isEntering({ entered }: BattleState): boolean {
  return SIDES.some((side) => entered[side].length > 0);
}

export function roundJustEntered(table: Table): Round | undefined {
  return table.battle.justEntered ? fightShown(table)?.rounds.at(-1) : undefined;
}

/** The card is spent for the latest roll only; the commander for the whole battle, which is one turn. */
export function optionsUsedIn({ rounds }: Fight): ExpertOption[] {
  return rounds.flatMap(({ changes = [] }, at) =>
    changes
      .map(({ option }) => option)
      .filter((option) => option === 'commander' || at === rounds.length - 1),
  );
}
