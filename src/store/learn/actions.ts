import type { Random } from '../../rules/die.js';
import { beginBrazil, type Brazil, stageOf } from '../../tutor/learn/brazil.js';
import { starsOf } from '../../tutor/learn/brazil-moves.js';
import type { Chapter } from '../../tutor/learn/lessons.js';
import type { Answer } from '../../tutor/learn/exercise.js';
import {
  beginActivity,
  advanceActivity,
  progressAfter,
  type Activity,
  type ActivityId,
} from '../../tutor/learn/activity.js';
import { recordAttempt, withFinished } from '../../tutor/learn/progress.js';
import { isMapChapter } from '../../tutor/map/lessons.js';
import { goTo } from '../navigation.js';
import { type Action, inOrder } from '../state.js';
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
      ? { learn: withActivity(learn, advanceActivity(activity, learn.progress, random)) }
      : {};
  };
}

/** A throw has no answer to judge, so its dice go straight to the next question. */
export function throwInLesson(id: ActivityId, random: Random): Action {
  return (state) =>
    state.learn.activities[id]?.ahead[0]?.exercise.kind === 'throw'
      ? inOrder(giveAnswer(id, true), moveOn(id, random))(state)
      : {};
}

/** Opens an activity, restarting it if it was finished. Only Back returns to its ending. */
export function goToActivity(id: ActivityId | Chapter, random: Random): Action {
  return inOrder(goTo('learn', id), (state) => {
    const { activities, brazil, runs } = state.learn;
    if (isMapChapter(id)) {
      const { [id]: run, ...others } = runs;
      return run?.status === 'over' ? { learn: { ...state.learn, runs: others } } : {};
    }
    if (id === 'brazil') {
      return stageOf(brazil) === 'over' ? playBrazil(() => beginBrazil('attacker'))(state) : {};
    }
    return activities[id]?.ahead.length ? {} : startActivity(id, random)(state);
  });
}

export function playBrazil(move: (brazil: Brazil) => Brazil): Action {
  return ({ learn }) => {
    const brazil = move(learn.brazil);
    const { mistake } = brazil;
    let { progress } = learn;
    if (mistake && brazil.slips > learn.brazil.slips) {
      progress = recordAttempt(progress, {
        question: { exercise: mistake.exercise, aim: null, options: [] },
        answer: mistake.answer,
      });
    }
    if (stageOf(brazil) === 'over') {
      progress = withFinished(progress, 'brazil', starsOf(brazil));
    }
    return { learn: { ...learn, brazil, progress } };
  };
}

export const resetProgress: Action = () => ({ learn: NOTHING_LEARNED });

function withActivity(learn: LearnState, activity: Activity): LearnState {
  return { ...learn, activities: { ...learn.activities, [activity.id]: activity } };
}
