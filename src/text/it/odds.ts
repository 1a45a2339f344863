import type { Bin } from '../../odds/bins.js';
import {
  and,
  armies,
  dice,
  diceCovered,
  ROLES,
  number,
  decimal,
  percent,
  wholePercent,
  plural,
  SIDE_LABELS,
} from './wording.js';
import type { Plan } from '../../rules/check.js';
import { type BySide, type Losses, type Side, SIDES } from '../../rules/side.js';
import { lossesInShort } from './verdict.js';

export const oddsText = {
  oneRoll: (counts: BySide<number>) => `One roll of ${diceCovered(counts)}`,
  losses: lossesInShort,
  optionsLeftOut: 'These odds leave out the card re-roll and the commander.',
  toTake: (territories: number) =>
    territories === 1
      ? 'chance to capture the territory'
      : `chance to take ${allOf(territories)} territories`,
  countFirst: 'Count both sides’ armies to see the chance of a capture.',
  isOver: 'This battle is over. Add a territory to see the chance of going on.',
  summary: (plan: Plan, chance: string) => {
    const against = [plan.armies.defender, ...plan.onward].map(number).join(', then ');
    const terms = termsOf(plan);
    return `Risk, ${armies(plan.armies.attacker)} against ${against}${terms.length > 0 ? `, with ${and(terms)}` : ''}: the attacker’s chance of ${plan.onward.length > 0 ? 'taking them all' : 'a capture'} is ${chance}.`;
  },
  alreadyStopped: 'The attacker is already at the count to stop at, so no dice would be rolled.',
  assumes(plan: Plan) {
    const terms = termsOf(plan);
    const isRoute = plan.onward.length > 0;
    return [
      terms.length > 0
        ? `This is exact, with ${and(terms)}${isRoute ? ' in the first battle' : ''}, and otherwise all the dice that each side can roll.`
        : 'This is exact, with both sides rolling all the dice they can.',
      ...(isRoute ? ['All but one army move on each time.'] : []),
      'The counts include the army that stays behind.',
    ].join(' ');
  },
  nextRoll: 'Odds of the next roll',
  expected: ({ attacker, defender }: Losses) =>
    `On average the attacker loses ${decimal(attacker, 1)} armies and the defender ${decimal(defender, 1)}.`,
  chart: 'Armies left to the winner',
  ending: (winner: Side, chance: number) => `${ENDINGS[winner]}, ${percent(chance)}`,
  bin: (bin: Bin) =>
    `${ENDINGS[bin.winner]} with ${bin.from === bin.to ? armies(bin.to) : `${number(bin.from)} to ${armies(bin.to)}`}`,
  asTable: 'The chart as a table',
  needed: (defenders: readonly number[]) =>
    `Armies needed against ${defenders.map(number).join(', then ')}`,
  level: (chance: number) => `for ${wholePercent(chance)}`,
};

export const planText = {
  stopAt: 'Stop attacking at',
  stopFewer: 'Stop at one army fewer',
  stopMore: 'Stop at one army more',
  noLimit: 'no limit',
  stopRule: 'In this battle, the attacker stops at this many armies or fewer.',
  add: 'Add a territory to attack next',
  field: (place: number) => `Armies on territory ${place}`,
  remove: (place: number) => `Remove territory ${place}`,
  full: (most: number) => `A route takes up to ${most} territories.`,
};

export const routeText = {
  chart: 'Chance of taking each territory, and all before it',
  leg: (place: number, defenders: number) => `${place}. Held by ${number(defenders)}`,
  left: (middle: number, low: number, high: number) =>
    `If all are taken, about ${armies(middle)} ${plural(middle, 'is', 'are')} left at the end${low < high ? `, and most likely ${number(low)} to ${number(high)}` : ''}.`,
};

const allOf = (territories: number) => (territories === 2 ? 'both' : `all ${territories}`);

function termsOf({ stopAt, dice: chosen }: Plan): string[] {
  return [
    ...SIDES.flatMap((side) =>
      chosen?.[side] ? `${ROLES[side]} rolling at most ${dice(chosen[side])}` : [],
    ),
    ...(stopAt > 1 ? [`the attacker stopping at ${armies(stopAt)} or fewer`] : []),
  ];
}

const ENDINGS: BySide<string> = {
  attacker: `${SIDE_LABELS.attacker} captures`,
  defender: `${SIDE_LABELS.defender} holds`,
};
