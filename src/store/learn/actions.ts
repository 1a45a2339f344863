import type { Random } from '../../rules/die.js';
import type { Answer } from '../../tutor/learn/exercise.js';
import { beginRun, movedOn, progressAfter, type Run, type RunId } from '../../tutor/learn/run.js';
import type { Action } from '../state.js';
import { NOTHING_LEARNED, type LearnState } from './state.js';

export function startRun(id: RunId, random: Random): Action {
  return ({ learn }) => ({ learn: withRun(learn, beginRun(id, learn.progress, random)) });
}

/** Resumes what is under way. A finished check keeps its summary, to come back to from a lesson. */
export function enterRun(id: RunId, random: Random): Action {
  return (state) => {
    const run = state.learn.runs[id];
    return run && (run.ahead.length > 0 || id === 'check') ? {} : startRun(id, random)(state);
  };
}

/** Only the first answer to a question counts. */
export function giveAnswer(id: RunId, answer: Answer): Action {
  return ({ learn }) => {
    const open = learn.runs[id];
    if (open?.answer !== null) return {};
    const run = { ...open, answer };
    return { learn: { ...withRun(learn, run), progress: progressAfter(run, learn.progress) } };
  };
}

export function moveOn(id: RunId, random: Random): Action {
  return ({ learn }) => {
    const run = learn.runs[id];
    return run ? { learn: withRun(learn, movedOn(run, learn.progress, random)) } : {};
  };
}

export const resetProgress: Action = () => ({ learn: NOTHING_LEARNED });

function withRun(learn: LearnState, run: Run): LearnState {
  return { ...learn, runs: { ...learn.runs, [run.id]: run } };
}
