import type { Random } from '../../rules/die.js';
import type { Answer } from '../../tutor/learn/exercise.js';
import {
  beginActivity,
  movedOn,
  progressAfter,
  type Activity,
  type ActivityId,
} from '../../tutor/learn/activity.js';
import type { Action } from '../state.js';
import { NOTHING_LEARNED, type LearnState } from './state.js';

export function startActivity(id: ActivityId, random: Random): Action {
  return ({ learn }) => ({ learn: withActivity(learn, beginActivity(id, learn.progress, random)) });
}

/** Resumes what is under way, or shows how it ended. */
export function enterActivity(id: ActivityId, random: Random): Action {
  return (state) => (state.learn.activities[id] ? {} : startActivity(id, random)(state));
}

/** A finished lesson starts afresh next time. The check keeps its summary, to come back to. */
export function leaveActivity(id: ActivityId): Action {
  return ({ learn }) => {
    const { [id]: activity, ...activities } = learn.activities;
    return id !== 'check' && activity?.ahead.length === 0
      ? { learn: { ...learn, activities } }
      : {};
  };
}

/** Only the first answer to a question counts. */
export function giveAnswer(id: ActivityId, answer: Answer): Action {
  return ({ learn }) => {
    const open = learn.activities[id];
    if (open?.answer !== null) return {};
    const activity = { ...open, answer };
    return {
      learn: {
        ...withActivity(learn, activity),
        progress: progressAfter(activity, learn.progress),
      },
    };
  };
}

export function moveOn(id: ActivityId, random: Random): Action {
  return ({ learn }) => {
    const activity = learn.activities[id];
    return activity
      ? { learn: withActivity(learn, movedOn(activity, learn.progress, random)) }
      : {};
  };
}

export const resetProgress: Action = () => ({ learn: NOTHING_LEARNED });

function withActivity(learn: LearnState, activity: Activity): LearnState {
  return { ...learn, activities: { ...learn.activities, [activity.id]: activity } };
}
