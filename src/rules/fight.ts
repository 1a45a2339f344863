import { armiesAfter, mostDiceFor, type MoveIn } from './armies.js';
import { throwDice, type Face, type Random } from './die.js';
import { withChanges, type DieChange } from './expert.js';
import { compareDice } from './pair.js';
import { resolveLegalRoll, type ResolvedRoll } from './roll.js';
import { SIDES, bySide, type Armies, type BySide } from './side.js';
import { VARIANTS, type VariantId } from './variant.js';

export interface Round extends BySide<readonly Face[]> {
  readonly changes?: readonly DieChange[];
}

/** A battle as fought: where it began and every roll since. The rest follows from these. */
export interface Fight {
  readonly start: Armies;
  readonly variant: VariantId;
  readonly rounds: readonly Round[];
  /** The count that a rolled-out attack was set to stop at; 1 for none. */
  readonly stopAt: number;
  readonly calledOff: boolean;
  readonly movedIn: number | null;
}

export interface Standing {
  readonly log: readonly ResolvedRoll[];
  readonly armies: Armies;
  readonly status: 'going' | 'captured' | 'repelled' | 'called-off';
  readonly moveIn: MoveIn | null;
}

export function beginFight(start: Armies, variant: VariantId): Fight {
  return { start, variant, rounds: [], stopAt: 1, calledOff: false, movedIn: null };
}

function facesOf({ attacker, defender, changes = [] }: Round): BySide<readonly Face[]> {
  return { attacker: withChanges(attacker, changes), defender };
}

/** A long battle has thousands of rolls, and a fight never changes, so each is replayed once. */
const standings = new WeakMap<Fight, Standing>();

export function standingOf(fight: Fight): Standing {
  const standing = standings.get(fight) ?? replay(fight);
  standings.set(fight, standing);
  return standing;
}

function replay(fight: Fight): Standing {
  let armies = fight.start;
  const log = fight.rounds.map((round) => {
    const roll = resolveLegalRoll({ faces: facesOf(round), armies, variant: fight.variant });
    armies = armiesAfter(armies, roll.losses);
    return roll;
  });
  return {
    log,
    armies,
    status: statusOf(armies, fight.calledOff),
    moveIn: log.at(-1)?.moveIn ?? null,
  };
}

/** Both sides roll their most dice until a capture, or the attacker is down to `stopAt` or fewer. */
export function rollOut(fight: Fight, stopAt: number, random: Random): Fight {
  const variant = VARIANTS[fight.variant];
  const rounds = [...fight.rounds];
  let { armies } = standingOf(fight);
  while (armies.defender > 0 && armies.attacker > stopAt) {
    const dice = mostDiceFor(armies, variant);
    const round = bySide((side) => throwDice(dice[side], random));
    rounds.push(round);
    armies = armiesAfter(armies, compareDice(round, variant).losses);
  }
  return { ...fight, rounds, stopAt, calledOff: statusOf(armies, true) === 'called-off' };
}

/** Whether it was fought as the odds assume: the most dice every time, and none changed. */
export function foughtByTheOdds(fight: Fight): boolean {
  let armies = fight.start;
  const rolledMost = standingOf(fight).log.every(({ faces, losses }) => {
    const most = mostDiceFor(armies, VARIANTS[fight.variant]);
    armies = armiesAfter(armies, losses);
    return SIDES.every((side) => faces[side].length === most[side]);
  });
  return rolledMost && fight.rounds.every(({ changes = [] }) => changes.length === 0);
}

function statusOf(armies: Armies, calledOff: boolean): Standing['status'] {
  if (armies.defender === 0) return 'captured';
  if (armies.attacker === 1) return 'repelled';
  return calledOff ? 'called-off' : 'going';
}
