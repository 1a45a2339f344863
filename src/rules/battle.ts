import { armiesAfter, diceAnnounced, mostDiceFor, type MoveIn } from './armies.js';
import { throwDice, type Face, type Random } from './die.js';
import { diceChanged, withChanges, type DieChange } from './expert.js';
import { compareDice } from './pair.js';
import { resolveLegalRoll, type ResolvedRoll } from './roll.js';
import { type Armies, type BySide, bySide, type Losses, SIDES } from './side.js';
import { VARIANTS, type VariantId } from './variant.js';

export interface BattleRoll extends BySide<readonly Face[]> {
  readonly changes?: readonly DieChange[];
}

/** A battle as fought: where it began and every roll since. The rest follows from these. */
export interface Battle {
  readonly start: Armies;
  readonly variant: VariantId;
  readonly rounds: readonly BattleRoll[];
  /** The attacker means to stop at this many armies or fewer; 1 for no limit. */
  readonly stopAt: number;
  /** The armies on the territories to be attacked after this one. */
  readonly onward: readonly number[];
  /** Where its last rolls were rolled out in one go, how many came before them. */
  readonly rolledOutFrom: number | null;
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
  return {
    start,
    variant,
    rounds: [],
    stopAt: 1,
    onward: [],
    rolledOutFrom: null,
    calledOff: false,
    movedIn: null,
  };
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

/** Rolls until a capture or the count to stop at. A side with no wish rolls its most dice. */
export function rollOut(battle: Battle, wishes: BySide<number | null>, random: Random): Battle {
  const variant = VARIANTS[battle.variant];
  const rounds = [...battle.rounds];
  let { armies } = summarize(battle);
  while (armies.defender > 0 && armies.attacker > battle.stopAt) {
    const dice = diceAnnounced(wishes, mostDiceFor(armies, variant));
    const thrown = bySide((side) => throwDice(dice[side], random));
    rounds.push(thrown);
    armies = armiesAfter(armies, compareDice(thrown, variant).losses);
  }
  return {
    ...battle,
    rounds,
    rolledOutFrom: battle.rounds.length,
    calledOff: statusOf(armies, true) === 'called-off',
  };
}

/** What the latest roll cost or, where it was rolled out, all those rolls together. */
export function latestLosses(battle: Battle): Losses {
  return totalLosses(summarize(battle).log.slice(battle.rolledOutFrom ?? -1));
}

export function totalLosses(rolls: readonly ResolvedRoll[]): Losses {
  return bySide((side) => rolls.reduce((sum, { losses }) => sum + losses[side], 0));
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

/** What is left on the attacking territory. */
export function armiesAtHome(battle: Battle): number {
  return summarize(battle).armies.attacker - (battle.movedIn ?? 0);
}
