import { GOOD_CHANCE } from '../odds/armies-needed.js';
import type { Bin } from '../odds/bins.js';
import { armies, diceCovered, number, percent, plural, SIDE_LABELS } from '../rulebook/wording.js';
import type { BySide, Losses, Side } from '../rules/side.js';

/** The chances that armies needed are given for. */
export const WANTED_CHANCES = [0.5, GOOD_CHANCE, 0.95];

export const oddsText = {
  oneRoll: (dice: BySide<number>) => `One roll of ${diceCovered(dice)}`,
  losses: ({ attacker, defender }: Losses) => {
    if (attacker === 0) return `Defender loses ${defender}`;
    if (defender === 0) return `Attacker loses ${attacker}`;
    return attacker === defender
      ? `Each side loses ${attacker}`
      : `Attacker loses ${attacker}, defender ${defender}`;
  },
  optionsLeftOut: 'These odds leave out the card re-roll and the commander.',
  noChance: '0%',
  toCapture: 'chance to capture the territory',
  toTakeAll: (territories: number) =>
    `chance to take ${territories === 2 ? 'both' : `all ${territories}`} territories`,
  thisBattle: 'Odds of this battle',
  alreadyStopped: 'The attacker is already at the count to stop at, so no dice would be rolled.',
  assumes: (stopAt: number) =>
    `Exact, with both sides rolling their most dice${stopAt > 1 ? ` and the attacker stopping at ${armies(stopAt)} or fewer` : ''}. Counts include the army that stays behind.`,
  nextRoll: 'Odds of the next roll',
  expected: ({ attacker, defender }: Losses) =>
    `On average the attacker loses ${armies(Number(attacker.toFixed(1)))} and the defender ${number(Number(defender.toFixed(1)))}.`,
  chart: 'Armies left to the winner',
  ending: (winner: Side, chance: number) => `${ENDINGS[winner]}, ${percent(chance)}`,
  bin: (bin: Bin) =>
    `${ENDINGS[bin.winner]} with ${bin.from === bin.to ? armies(bin.to) : `${number(bin.from)} to ${armies(bin.to)}`}`,
  asTable: 'The chart as a table',
  needed: (defenders: number) => `Armies needed against ${number(defenders)}`,
  level: (chance: number) => `for ${Math.round(chance * 100)}%`,
};

export const routeText = {
  heading: 'The route',
  add: 'Add a territory',
  field: (place: number) => `Armies on territory ${place}`,
  remove: (place: number) => `Remove territory ${place}`,
  full: (most: number) => `A route takes up to ${most} territories.`,
  chart: 'Chance of taking each territory, and all before it',
  leg: (place: number, defenders: number) => `${place}. Held by ${number(defenders)}`,
  left: (middle: number, low: number, high: number) =>
    `If all are taken, about ${armies(middle)} ${plural(middle, 'is', 'are')} left at the end${low < high ? `, and most likely ${number(low)} to ${number(high)}` : ''}.`,
  needed: (needed: number, chance: number) =>
    `An ${percent(chance, 0)} chance takes ${armies(needed)}.`,
  assumes: (stopAt: number) =>
    `Exact, with both sides rolling their most dice and all but one army moving on each time.${stopAt > 1 ? ' The count to stop at holds for the first battle only.' : ''}`,
};

const ENDINGS: BySide<string> = {
  attacker: `${SIDE_LABELS.attacker} captures`,
  defender: `${SIDE_LABELS.defender} holds`,
};
