import * as v from 'valibot';
import { CARD_SYMBOLS } from '../../rules/cards.js';
import { FOULS, LANDS, PHASES } from '../../tutor/map/play.js';
import { SIDES } from '../../rules/side.js';
import type { ActivityId } from '../../tutor/learn/activity.js';
import type { BeliefId } from '../../tutor/learn/belief.js';
import { type LearnState, NOTHING_LEARNED } from '../learn/state.js';
import { type Format, latest } from './format.js';
import { both, changes, count, face, parse, variant } from './schemas.js';

const side = v.picklist(SIDES);

const armies = both(count);
const roll = v.object({ ...both(v.array(face)).entries, armies });
const exercise = v.variant('kind', [
  v.object({ kind: v.picklist(['throw', 'pair', 'remove', 'predict', 'judge-look']), roll }),
  v.object({ kind: v.literal('judge-reroll'), roll, side, expert: v.boolean() }),
  v.object({ kind: v.literal('move-in'), roll, bound: v.picklist(['least', 'most']) }),
  v.object({ kind: v.literal('announce'), armies, side }),
  v.object({ kind: v.picklist(['favorite', 'hold']), armies }),
]);
const land = v.picklist(LANDS);
const cards = v.array(v.picklist(CARD_SYMBOLS));
const play = v.object({
  armies: v.object(v.entriesFromList(LANDS, v.number())),
  elsewhere: count,
  phase: v.picklist(PHASES),
  toPlace: count,
  hand: cards,
  deck: cards,
  setsTraded: count,
  captures: count,
  battle: v.nullable(
    v.object({
      from: land,
      to: land,
      roll: v.object({ thrown: both(v.array(face)), changes, armies, variant }),
    }),
  ),
});
const route = { from: land, to: land };
const move = v.variant('kind', [
  v.object({ kind: v.picklist(['claim', 'place']), land }),
  v.object({ kind: v.picklist(['count', 'move-in', 'draw']), count }),
  v.object({ kind: v.literal('trade'), cards: v.array(count) }),
  v.object({ kind: v.literal('attack'), ...route }),
  v.object({ kind: v.literal('fortify'), count, ...route }),
  v.object({ kind: v.literal('pass') }),
]);
const choice = v.union([count, v.boolean(), side, both(count)]);
const answer = v.union([v.array(both(face)), choice]);
const question = v.object({
  exercise: v.union([exercise, v.object({ kind: v.literal('judge-move'), play, move })]),
  aim: v.nullable(v.custom<BeliefId>((id) => typeof id === 'string')),
  options: v.array(choice),
});
const activity = v.object({
  // The lessons are not loaded yet, so accept any id. An unknown one is never looked up.
  id: v.custom<ActivityId>((id) => typeof id === 'string'),
  ahead: v.array(question),
  answer: v.nullable(answer),
  behind: v.array(v.object({ question, answer })),
});

const brazil = v.object({
  side,
  rounds: v.array(both(v.array(face))),
  announced: v.nullable(count),
  isSettled: v.boolean(),
  calledOff: v.boolean(),
  movedIn: v.nullable(count),
  mistake: v.nullable(v.object({ exercise, answer })),
  slips: count,
});

const run = v.object({
  play,
  step: count,
  status: v.picklist(['open', 'right', 'wrong', 'stuck', 'over']),
  foul: v.nullable(v.picklist(FOULS)),
  slips: count,
});

/** Exported because version 1 of the `visit` format also held the lessons. */
export const lessons = v.partial(
  v.object({ activities: v.record(v.string(), activity), brazil, runs: v.record(v.string(), run) }),
);

type UnderWay = Omit<LearnState, 'progress'>;

const underWay = (learn: UnderWay): UnderWay => ({
  activities: learn.activities,
  brazil: learn.brazil,
  runs: learn.runs,
});

/** The lessons that are half done. */
export const LESSONS_FORMAT: Format<UnderWay> = {
  part: 'lessons',
  // Version 1 had no question on the map, and fewer fouls. It needs no migration.
  version: 2,
  blank: underWay(NOTHING_LEARNED),
  pick: (state) => underWay(state.learn),
  put:
    (value) =>
    ({ learn }) => ({ learn: { ...learn, ...value } }),
  write: (value) => value,
  read(data) {
    const read = parse(lessons, data);
    return read && { value: underWay({ ...NOTHING_LEARNED, ...read }) };
  },
  merge: latest,
};
