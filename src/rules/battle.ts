import { armiesAfter, mostDiceFor, type MoveIn } from './armies.js';
import { throwDice, type Face, type Random } from './die.js';
import { diceChanged, withChanges, type DieChange } from './expert.js';
import { compareDice } from './pair.js';
import { resolveLegalRoll, type ResolvedRoll } from './roll.js';
import { bySide, SIDES, type Armies, type BySide } from './side.js';
import { VARIANTS, type VariantId } from './variant.js';

export interface BattleRoll extends BySide<readonly Face[]> {
  readonly changes?: readonly DieChange[];
}

/** A battle as fought: where it began and every roll since. The rest follows from these. */
export interface Battle {
  readonly start: Armies;
  readonly variant: VariantId;
  readonly rounds: readonly BattleRoll[];
  /** The count that a rolled-out attack was set to stop at; 1 for none. */
  readonly stopAt: number;
  readonly calledOff: boolean;
  readonly movedIn: number | null;
}

export interface BattleSummary {
  readonly log: readonly ResolvedRoll[];
  readonly armies: Armies;
  readonly status: 'going' | 'captured' | 'repelled' | 'called-off';
  readonly moveIn: MoveIn | null;
}

export function beginBattle(start: Armies, variant: VariantId): Battle {
  return { start, variant, rounds: [], stopAt: 1, calledOff: false, movedIn: null };
}

function facesOf({ attacker, defender, changes = [] }: BattleRoll): BySide<readonly Face[]> {
  return { attacker: withChanges(attacker, changes), defender };
}

/** A long battle has thousands of rolls, and a battle never changes, so each is replayed once. */
const summaries = new WeakMap<Battle, BattleSummary>();

export function summarize(battle: Battle): BattleSummary {
  const summary = summaries.get(battle) ?? replay(battle);
  summaries.set(battle, summary);
  return summary;
}

function replay(battle: Battle): BattleSummary {
  let armies = battle.start;
  const log = battle.rounds.map((thrown) => {
    const roll = resolveLegalRoll({ faces: facesOf(thrown), armies, variant: battle.variant });
    armies = armiesAfter(armies, roll.losses);
    return { ...roll, changed: diceChanged(thrown.attacker, thrown.changes ?? []) };
  });
  return {
    log,
    armies,
    status: statusOf(armies, battle.calledOff),
    moveIn: log.at(-1)?.moveIn ?? null,
  };
}

/** Both sides roll their most dice until a capture, or the attacker is down to `stopAt` or fewer. */
export function rollOut(battle: Battle, stopAt: number, random: Random): Battle {
  const variant = VARIANTS[battle.variant];
  const rounds = [...battle.rounds];
  let { armies } = summarize(battle);
  while (armies.defender > 0 && armies.attacker > stopAt) {
    const dice = mostDiceFor(armies, variant);
    const thrown = bySide((side) => throwDice(dice[side], random));
    rounds.push(thrown);
    armies = armiesAfter(armies, compareDice(thrown, variant).losses);
  }
  return { ...battle, rounds, stopAt, calledOff: statusOf(armies, true) === 'called-off' };
}

/** Whether it was fought as the odds assume: the most dice every time, and none changed. */
export function foughtByTheOdds(battle: Battle): boolean {
  let armies = battle.start;
  const rolledMost = summarize(battle).log.every(({ faces, losses }) => {
    const most = mostDiceFor(armies, VARIANTS[battle.variant]);
    armies = armiesAfter(armies, losses);
    return SIDES.every((side) => faces[side].length === most[side]);
  });
  return rolledMost && battle.rounds.every(({ changes = [] }) => changes.length === 0);
}

function statusOf(armies: Armies, calledOff: boolean): BattleSummary['status'] {
  if (armies.defender === 0) return 'captured';
  if (armies.attacker === 1) return 'repelled';
  return calledOff ? 'called-off' : 'going';
}

/** Whether there is still a roll or a move to make. */
export function isUnfinished(battle: Battle): boolean {
  const { status } = summarize(battle);
  return status === 'going' || (status === 'captured' && battle.movedIn === null);
}
