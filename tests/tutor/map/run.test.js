import { expect, test } from 'vitest';
import { rulesOf } from '../../../src/rules/box.js';
import { BOX_IDS } from '../../../src/rules/edition.js';
import { countsFor, foulIn, isYours, moveInRangeOn } from '../../../src/tutor/map/moves.js';
import { LANDS, SOUTH_AMERICA } from '../../../src/tutor/map/play.js';
import { askedIn, MAP_CHAPTER_TEXT } from '../../../src/text/en/learn/map.js';
import { beginRun, judgeMove, playMove, advanceRun, stepsOf } from '../../../src/tutor/map/run.js';
import { TURN_LESSON_IDS } from '../../../src/tutor/map/lessons.js';
import { MAP_MISTAKES } from '../../../src/tutor/map/mistakes.js';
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
    add: () => own.map((land) => ({ kind: 'place', land })),
    place: () => own.map((land) => ({ land })),
    attack: () =>
      routes(SOUTH_AMERICA.filter((land) => !isYours(play, land))).filter(
        ({ from }) => play.armies[from] > 2,
      ),
    'move-in': () => [{ count: moveInRangeOn(play).most }],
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
function played(id, box, random, onAsked = () => {}) {
  let run = beginRun(id, box);
  while (run.status !== 'over' && run.status !== 'stuck') {
    const { play, step, status } = run;
    const judge = stepsOf(id)[step]?.judge;
    expect(askedIn(play, box).join()).not.toMatch(/undefined|NaN/);
    if (status === 'open') onAsked(play, judge);
    if (status !== 'open') run = advanceRun(id, run, box);
    else if (judge) run = judgeMove(id, run, !foulIn(play, judge, box), box);
    else {
      run = playMove(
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
      expect(advanceRun('south-america', run)).toEqual(beginRun('south-america'));
    }
  },
);

test('a mistake is named, and changes nothing on the map', () => {
  const run = beginRun('new-armies');
  const next = playMove('new-armies', run, { kind: 'count', count: 5 }, null);
  expect(next).toEqual({ ...run, foul: 'rounds-up', slips: 1 });
});

test.each(BOX_IDS)('no lesson teaches against the record of %s', (box) => {
  const rules = rulesOf(box);
  const said = [];
  const fouls = [];
  for (const id of TURN_LESSON_IDS) {
    played(id, box, seeded(1), (play, judge) =>
      judge ? fouls.push(foulIn(play, judge, box)) : said.push(...askedIn(play, box)),
    );
    said.push(MAP_CHAPTER_TEXT[id].takeaway(rules));
  }
  const says = (words) => said.some((it) => words.test(it));
  expect({
    claims: says(/claim/),
    deals: says(/dealt/),
    world: says(/all 42|all of it/),
    objective: says(/objective/),
    least: says(/but at least/),
    chain: says(/any chain/),
    mustTrade: fouls.includes('keeps-five-cards'),
    tradesEarly: fouls.includes('trades-late'),
  }).toEqual({
    claims: rules.territories === 'claimed',
    deals: rules.territories === 'dealt',
    world: rules.goal === 'world',
    objective: rules.goal === 'objective',
    least: rules.leastReinforcement > 0,
    chain: rules.fortifyTo === 'chain',
    mustTrade: rules.mustTradeAt === 5,
    tradesEarly: true,
  });
});

test.each(Object.entries(MAP_MISTAKES))(
  'practice on %s shows that very mistake',
  (id, { play, moves }) => {
    expect(moves.map((move) => foulIn(play, move, null))).toEqual([id, null]);
  },
);
