import { describe, expect, test } from 'vitest';
import {
  enterActivity,
  giveAnswer,
  leaveActivity,
  moveOn,
  resetProgress,
} from '../../../src/store/learn/actions.js';
import { NOTHING_LEARNED } from '../../../src/store/learn/state.js';
import { CHAPTERS, LESSON_IDS, LESSONS } from '../../../src/tutor/learn/lessons.js';
import { chaptersLeft } from '../../../src/tutor/learn/progress.js';
import { seeded } from '../../seeded.js';
import { DICE_BELIEFS, believerIn, expert, sides } from '../../tutor/learn/learners.js';
import { storeAt } from '../drive.js';

const tieBeliever = believerIn('attacker-wins-ties');

function sitting(id, driver = storeAt(), random = seeded(1)) {
  const seat = {
    driver,
    activity: () => driver.state.learn.activities[id],
    question: () => seat.activity().ahead[0],
    progress: () => driver.state.learn.progress,
    enter: () => driver.act(leaveActivity(id), enterActivity(id, random)) && seat,
    answer: (learner) => driver.act(giveAnswer(id, learner(seat.question().exercise))) && seat,
    next: () => driver.act(moveOn(id, random)) && seat,
    play: (...learners) => learners.reduce((_, learner) => seat.answer(learner).next(), seat),
  };
  return seat.enter();
}

describe('a lesson', () => {
  test.each(LESSON_IDS)('%s can be done first, and counts on its last right answer', (id) => {
    const seat = sitting(id).play(...LESSONS[id].exercises.slice(1).map(() => expert));
    expect(seat.progress().finished).toEqual([]);
    expect(seat.answer(expert).progress()).toEqual({
      finished: [id],
      stars: { [id]: 3 },
      doubts: {},
      check: null,
    });
    expect(chaptersLeft(seat.progress())).toEqual(CHAPTERS.filter((other) => other !== id));
    expect(seat.next().activity().ahead).toEqual([]);
  });

  test('aims each exercise at a belief that it exposes', () => {
    const aims = sitting('spare-dice')
      .activity()
      .ahead.map(({ aim }) => aim);
    expect(aims).toEqual(['every-die-risks-an-army', 'loses-more-than-rolled']);
  });

  test('answers a mistake with another roll, and does not end on one', () => {
    const seat = sitting('ties').play(expert);
    const missed = seat.question().exercise;
    seat.play(tieBeliever);
    expect(seat.question().exercise).not.toEqual(missed);
    expect(seat.question().aim).toBe('attacker-wins-ties');
    expect(seat.progress().finished).toEqual([]);
    expect(seat.play(expert).progress().finished).toEqual(['ties']);
  });

  test('takes one answer to a question, and does not move on without it', () => {
    const seat = sitting('ties');
    expect(seat.next().activity().behind).toEqual([]);
    expect(seat.answer(tieBeliever).answer(expert).activity().answer).toEqual(sides(0, 1));
  });

  test('is resumed when under way, begun again when over, and counted once', () => {
    const seat = sitting('ties').play(expert);
    expect(seat.enter().activity().ahead).toHaveLength(1);
    expect(seat.play(expert).enter().activity().ahead).toHaveLength(2);
    expect(seat.play(expert, expert).progress().finished).toEqual(['ties']);
  });

  test('that was never entered is left alone', () => {
    const { state } = storeAt().act(giveAnswer('ties', 1), moveOn('ties', seeded(1)));
    expect(state.learn).toBe(NOTHING_LEARNED);
  });
});

test('doubt grows with each slip, up to a limit, and right answers wear it away', () => {
  const seat = sitting('ties');
  const doubtAfter = (learner) => seat.enter().play(learner).progress().doubts;
  const learners = [...Array(3).fill(tieBeliever), ...Array(4).fill(expert)];
  expect(learners.map(doubtAfter)).toEqual([
    ...[2, 4, 4, 3, 2, 1].map((doubt) => ({ 'attacker-wins-ties': doubt })),
    {},
  ]);
});

test('an answer that two beliefs give leaves no doubt about either', () => {
  expect(sitting('second-pair').play(tieBeliever).progress().doubts).toEqual({});
});

test('the check gives one try at each question, and keeps its score and its summary', () => {
  const seat = sitting('check').play(...Array(9).fill(believerIn('defender-rerolls')));
  expect(seat.progress().check).toBeNull();
  seat.play(believerIn('defender-rerolls'));
  expect(seat.progress()).toEqual({
    finished: [],
    stars: {},
    doubts: { 'defender-rerolls': 2 },
    check: { right: 9, asked: 10 },
  });
  expect(seat.enter().activity().behind).toHaveLength(10);
});

describe('practice', () => {
  test('never ends, reaches every belief, and never asks about one twice running', () => {
    const seat = sitting('practice').play(...Array(150).fill(expert));
    const aims = seat.activity().behind.map(({ question }) => question.aim);
    expect(new Set(aims)).toEqual(new Set(DICE_BELIEFS));
    expect(aims.some((aim, at) => aim === aims[at - 1])).toBe(false);
    expect(seat.progress()).toEqual(NOTHING_LEARNED.progress);
  });

  test('leans toward a belief that was shown, without leaving out the rest', () => {
    const random = seeded(3);
    const { state } = sitting('ties').play(tieBeliever).driver;
    const aims = Array.from(
      { length: 300 },
      () => enterActivity('practice', random)(state).learn.activities.practice.ahead[0].aim,
    );
    const share = aims.filter((aim) => aim === 'attacker-wins-ties').length / aims.length;
    expect(share).toBeGreaterThan(0.4);
    expect(share).toBeLessThan(0.6);
  });
});

test('a reset forgets everything', () => {
  const { driver } = sitting('ties').play(tieBeliever, expert, expert);
  expect(driver.act(resetProgress).state.learn).toEqual(NOTHING_LEARNED);
});
