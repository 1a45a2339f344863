import { rulesOf } from '../../rules/box.js';
import { type BoxId } from '../../rules/edition.js';
import type { Random } from '../../rules/die.js';
import { areNeighbors } from '../../rules/borders.js';
import { makeMove, foulIn, holdsContinent, isYours, withArmies } from './moves.js';
import { type Foul, LANDS, type Move, type Play, SOUTH_AMERICA } from './play.js';
import { CAMPAIGN, EMPTY_MAP, type MapChapter, TURN_LESSONS, type TurnStep } from './lessons.js';

/** One go at a lesson on the map, or at taking South America. */
export interface Run {
  readonly play: Play;
  /** A lesson's step, or how many whole turns have been played. */
  readonly step: number;
  /** `stuck`: bad dice put the goal out of reach, and the learner starts again without penalty. */
  readonly status: 'open' | 'right' | 'wrong' | 'stuck' | 'over';
  /** The rule that the last move, or the move ruled on, breaks. */
  readonly foul: Foul | null;
  readonly slips: number;
}

export const MOST_TURNS = 3;

export function beginRun(id: MapChapter, box: BoxId | null): Run {
  const [first] = stepsOf(id);
  const start = (rulesOf(box).territories === 'dealt' && first?.dealt) || first?.start;
  const play = first ? { ...EMPTY_MAP, ...start } : CAMPAIGN;
  return { play, step: 0, status: 'open', foul: null, slips: 0 };
}

/**
 * Prepares a run that the learner returns to, perhaps with another box chosen. The feedback on its
 * last move may no longer hold, so it goes on from the next question.
 */
export function reopenRun(id: MapChapter, run: Run, box: BoxId | null): Run {
  if (run.status === 'right' || run.status === 'wrong') return advanceRun(id, run, box);
  const fresh = beginRun(id, box);
  const isOtherSetUp =
    run.status === 'open' && stepsOf(id)[run.step]?.dealt && run.play.phase !== fresh.play.phase;
  if (isOtherSetUp) return fresh;
  return run.foul ? { ...run, foul: null } : run;
}

/** The campaign has no steps: it goes on until the learner collects the continent's bonus. */
export function stepsOf(id: MapChapter): readonly TurnStep[] {
  return id === 'south-america' ? [] : TURN_LESSONS[id];
}

/** A move that the rules refuse changes nothing but the learner's slips. */
export function playMove(
  id: MapChapter,
  run: Run,
  move: Move,
  box: BoxId | null,
  random: Random,
): Run {
  const foul = foulIn(run.play, move, box);
  // A foul is no slip if it only depends on the unknown box, or repeats the last foul.
  if (foul) {
    return {
      ...run,
      foul,
      slips: run.slips + Number(foul !== 'depends-on-box' && foul !== run.foul),
    };
  }

  const play = claimForRival(makeMove(run.play, move, box, random));
  const next = { ...run, play, foul: null };
  if (id === 'south-america') return followCampaign(next, move);
  if (play.phase !== run.play.phase) return { ...next, status: 'right' };
  return play.phase === 'attack' && !canAttack(play) ? { ...next, status: 'stuck' } : next;
}

/** The learner says whether the step's move is allowed. */
export function judgeMove(id: MapChapter, run: Run, isAllowed: boolean, box: BoxId | null): Run {
  const move = stepsOf(id)[run.step]?.judge;
  if (!move || run.status !== 'open') return run;
  const foul = foulIn(run.play, move, box);
  const isRight = isAllowed === (foul === null);
  return { ...run, foul, status: isRight ? 'right' : 'wrong', slips: run.slips + Number(!isRight) };
}

export function advanceRun(id: MapChapter, run: Run, box: BoxId | null): Run {
  const steps = stepsOf(id);
  const fresh = { ...run, status: 'open', foul: null } as const;
  if (run.status === 'stuck') {
    const again = beginRun(id, box);
    return steps.length > 0 ? { ...fresh, play: again.play } : again;
  }
  const next = steps[run.step + 1];
  return next
    ? { ...fresh, step: run.step + 1, play: { ...run.play, ...next.start } }
    : { ...fresh, step: steps.length, status: 'over' };
}

function followCampaign(run: Run, move: Move): Run {
  const { play, step } = run;
  if (move.kind === 'count' && holdsContinent(play)) return { ...run, status: 'over' };
  if (play.phase !== 'over') return run;
  if (step + 1 >= MOST_TURNS && !holdsContinent(play)) return { ...run, status: 'stuck' };
  return { ...run, step: step + 1, play: { ...reinforceRival(play), phase: 'count', captures: 0 } };
}

/** The rival never attacks. It only adds an army to each of its South American territories. */
function reinforceRival(play: Play): Play {
  const held = SOUTH_AMERICA.filter((land) => !isYours(play, land));
  return held.reduce((sofar, land) => withArmies(sofar, land, -1), play);
}

/** While territories are claimed, the rival takes the first that is empty. */
function claimForRival(play: Play): Play {
  const [next, another] = LANDS.filter((land) => play.armies[land] === 0);
  if (play.phase !== 'claim' || !next) return play;
  return { ...withArmies(play, next, -1), phase: another ? 'claim' : 'over' };
}

function canAttack(play: Play): boolean {
  return LANDS.some(
    (from) =>
      play.armies[from] > 1 && LANDS.some((to) => !isYours(play, to) && areNeighbors(from, to)),
  );
}
