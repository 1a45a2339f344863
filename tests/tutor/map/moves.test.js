import { expect, test } from 'vitest';
import { makeMove, countsFor, foulIn } from '../../../src/tutor/map/moves.js';
import { EMPTY_MAP } from '../../../src/tutor/map/lessons.js';
import { landingOn } from '../../seeded.js';

const armies = {
  'Central America': -2,
  Venezuela: 3,
  Peru: 5,
  Brazil: -1,
  Argentina: 1,
  'North Africa': -2,
};
const play = (changes) => ({ ...EMPTY_MAP, armies, elsewhere: 11, phase: 'attack', ...changes });
const attack = (from, to) => ({ kind: 'attack', from, to });
const fortify = (from, to, count = 1) => ({ kind: 'fortify', from, to, count });
const whole = { armies: { ...armies, Brazil: 1 } };
const hand = ['infantry', 'cavalry', 'infantry', 'artillery'];

test.each([
  [{ kind: 'claim', land: 'Peru' }, {}, 'claims-taken'],
  [{ kind: 'count', count: 4 }, {}, null],
  [{ kind: 'count', count: 5 }, {}, 'rounds-up'],
  [{ kind: 'count', count: 6 }, {}, 'counts-part-of-continent'],
  [{ kind: 'count', count: 7 }, whole, null],
  [{ kind: 'count', count: 5 }, whole, 'forgets-continent'],
  [{ kind: 'place', land: 'Brazil' }, {}, 'not-yours'],
  [{ kind: 'trade', cards: [0, 1, 3] }, { phase: 'trade', hand }, null],
  [{ kind: 'trade', cards: [0, 1, 2] }, { phase: 'trade', hand }, 'not-a-set'],
  [attack('Peru', 'Brazil'), {}, null],
  [attack('Argentina', 'Brazil'), {}, 'attacks-with-one'],
  [attack('Peru', 'North Africa'), {}, 'no-border'],
  [attack('Peru', 'Brazil'), { phase: 'card' }, 'attacks-after-fortifying'],
  [fortify('Peru', 'Venezuela', 4), {}, null],
  [fortify('Peru', 'Venezuela', 5), {}, 'leaves-none'],
  [{ kind: 'draw', count: 1 }, { captures: 2 }, null],
  [{ kind: 'draw', count: 2 }, { captures: 2 }, 'card-for-each'],
  [{ kind: 'draw', count: 1 }, { captures: 0 }, 'miscounts-cards'],
])('%j with %j: %s', (move, changes, foul) => {
  expect(foulIn(play(changes), move, null)).toBe(foul);
});

test.each([
  ['current', null],
  ['germany-2004', null],
  ['us-1993', 'too-far'],
  ['risiko', 'too-far'],
  [null, 'depends-on-box'],
])('fortifying past a neighbor, under %s: %s', (box, foul) => {
  expect(foulIn(play(), fortify('Venezuela', 'Argentina'), box)).toBe(foul);
});

test('few territories pay the minimum of the box', () => {
  const few = play({ elsewhere: 3 });
  expect([countsFor(few, 'current').right, countsFor(few, 'risiko').right]).toEqual([3, 2]);
});

test('a tie costs the attacker, and a capture takes one army for each die', () => {
  const tied = makeMove(play(), attack('Peru', 'Brazil'), null, landingOn(4, 2, 1, 4));
  expect(tied).toMatchObject({ phase: 'attack', armies: { Peru: 4, Brazil: -1 } });

  const won = makeMove(tied, attack('Peru', 'Brazil'), null, landingOn(5, 2, 1, 4));
  const fouls = [2, 3, 4].map((count) => foulIn(won, { kind: 'move-in', count }, null));
  expect(fouls).toEqual(['moves-too-few', null, 'leaves-none']);
  expect(makeMove(won, { kind: 'move-in', count: 3 }, null)).toMatchObject({
    captures: 1,
    armies: { Peru: 1, Brazil: 3 },
  });
});
