import { expect, test } from 'vitest';
import { BOX_IDS } from '../../../src/rules/box.js';
import { countsFor, foulIn, isYours, moveInOf } from '../../../src/rules/moves.js';
import { FOULS, LANDS, SOUTH_AMERICA } from '../../../src/rules/play.js';
import { isRulingId } from '../../../src/rulebook/rulebook.js';
import { MISTAKES } from '../../../src/text/learn/fouls.js';
import { askedIn } from '../../../src/text/learn/map.js';
import { beginRun, judged, moved, movedOn, stepsOf } from '../../../src/tutor/learn/run.js';
import { TURN_LESSON_IDS } from '../../../src/tutor/learn/turn-lessons.js';
import { seeded } from '../../seeded.js';

const TRIOS = [
  [0, 1, 2],
  [0, 1, 3],
  [0, 2, 3],
  [1, 2, 3],
];

/** The moves of a sensible beginner, best first: pile up on the strongest territory, and attack from it. */
function ideasFor(play, box) {
  const own = LANDS.filter((land) => isYours(play, land)).sort(
    (one, other) => play.armies[other] - play.armies[one],
  );
  const routes = (targets) =>
    own.flatMap((from) => targets.filter((to) => to !== from).map((to) => ({ from, to })));
  const byPhase = {
    claim: () => LANDS.map((land) => ({ land })),
    count: () => [{ count: countsFor(play, box).right }],
    trade: () => TRIOS.map((cards) => ({ cards })),
    place: () => own.map((land) => ({ land })),
    attack: () =>
      routes(SOUTH_AMERICA.filter((land) => !isYours(play, land))).filter(
        ({ from }) => play.armies[from] > 2,
      ),
    'move-in': () => [{ count: moveInOf(play).most }],
    fortify: () =>
      routes(own)
        .reverse()
        .map((route) => ({ ...route, count: 1 })),
    card: () => [{ count: 0 }, { count: 1 }],
  };
  const kind = play.phase === 'card' ? 'draw' : play.phase;
  return [...byPhase[play.phase]().map((move) => ({ kind, ...move })), { kind: 'pass' }];
}

/** Plays to the end, or until the dice leave no way on. */
function played(id, box, random) {
  let run = beginRun(id);
  while (run.status !== 'over' && run.status !== 'stuck') {
    const { play, step, status } = run;
    const judge = stepsOf(id)[step]?.judge;
    expect(askedIn(play, box).join()).not.toMatch(/undefined|NaN/);
    if (status !== 'open') run = movedOn(id, run);
    else if (judge) run = judged(id, run, !foulIn(play, judge, box), box);
    else {
      run = moved(
        id,
        run,
        ideasFor(play, box).find((it) => !foulIn(play, it, box)),
        box,
        random,
      );
    }
  }
  return run;
}

test.each([null, ...BOX_IDS])('every lesson can be finished without a slip, under %s', (box) => {
  for (const id of TURN_LESSON_IDS) {
    expect(played(id, box, seeded(1))).toMatchObject({ status: 'over', slips: 0 });
  }
});

test.each([null, 'risiko'])(
  'South America mostly falls, and bad luck leads to another try, under %s',
  (box) => {
    const runs = Array.from({ length: 200 }, (_, seed) =>
      played('south-america', box, seeded(seed)),
    );
    const lost = runs.filter(({ status }) => status === 'stuck');
    expect(lost.length).toBeGreaterThan(0);
    expect(lost.length).toBeLessThan(runs.length / (box ? 2 : 4));
    for (const run of lost) {
      expect(movedOn('south-america', run)).toEqual(beginRun('south-america'));
    }
  },
);

test('a mistake is named, and changes nothing on the map', () => {
  const run = beginRun('new-armies');
  const next = moved('new-armies', run, { kind: 'count', count: 5 }, null);
  expect(next).toEqual({ ...run, foul: 'rounds-up', slips: 1 });
});

test('every mistake cites a ruling', () => {
  const uncited = FOULS.filter((foul) => !isRulingId(MISTAKES[foul]?.ruling));
  expect(uncited).toEqual(['depends-on-box']);
});
