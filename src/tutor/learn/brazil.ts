import { armiesAfter } from '../../rules/armies.js';
import { type Outcome, outcomeOf, replay } from '../../rules/battle.js';
import type { Face } from '../../rules/die.js';
import type { Armies, BySide, Side } from '../../rules/side.js';
import { type Answer, type Exercise, TAUGHT } from './exercise.js';

/** The battle that ends the core lessons. The learner plays one side and counts both sides' losses. */
export interface Brazil {
  readonly side: Side;
  readonly rounds: readonly BySide<readonly Face[]>[];
  /** The learner's dice for the coming roll. The other side always rolls its most. */
  readonly announced: number | null;
  /** Whether the armies that the latest roll cost have been taken off. */
  readonly isSettled: boolean;
  readonly calledOff: boolean;
  readonly movedIn: number | null;
  /** What the learner has just got wrong, and must try again. */
  readonly mistake: { readonly exercise: Exercise; readonly answer: Answer } | null;
  readonly slips: number;
}

export type BrazilStatus = Outcome | 'called-off' | 'going';

export const BRAZIL_ARMIES: Armies = { attacker: 5, defender: 3 };

export function beginBrazil(side: Side): Brazil {
  return {
    side,
    rounds: [],
    announced: null,
    isSettled: true,
    calledOff: false,
    movedIn: null,
    mistake: null,
    slips: 0,
  };
}

export function standingIn({ rounds, calledOff }: Brazil) {
  let armies = BRAZIL_ARMIES;
  const log = rounds.map((thrown) => {
    const roll = replay({ thrown, changes: [], armies, variant: TAUGHT });
    armies = armiesAfter(armies, roll.losses);
    return roll;
  });
  const status: BrazilStatus = outcomeOf(armies) ?? (calledOff ? 'called-off' : 'going');
  return { log, armies, status, moveIn: log.at(-1)?.moveIn ?? null };
}

export function stageOf(brazil: Brazil): 'announce' | 'roll' | 'remove' | 'move-in' | 'over' {
  if (!brazil.isSettled) return 'remove';
  const { status } = standingIn(brazil);
  if (status === 'going') return brazil.announced === null ? 'announce' : 'roll';
  return status === 'captured' && brazil.movedIn === null && brazil.side === 'attacker'
    ? 'move-in'
    : 'over';
}
