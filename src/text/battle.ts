import { armies, capitalized, counted, dice, number, oneIn, ROLES } from '../rulebook/wording.js';
import type { MoveIn } from '../rules/armies.js';
import { type Battle, type BattleSummary, summarize } from '../rules/battle.js';
import type { LegalBattle } from '../rules/check.js';
import type { Armies, BySide, Losses, Side } from '../rules/side.js';

const COMMONPLACE = 0.5;
/** Rarer than this, the figure would be finer than the odds' stated error. */
const RAREST = 1e-9;

const OUTCOMES = {
  going: '',
  captured: ', captured',
  repelled: ', held',
  'called-off': ', stopped',
};

export const battleText = {
  rollOnce: 'Roll once',
  rollOut: 'Roll it out',
  stopAt: 'Stop at armies (optional)',
  stopFewer: 'Stop at one army fewer',
  stopMore: 'Stop at one army more',
  stopRule: 'The attacker stops once down to this many armies or fewer.',
  details: 'Odds, route and log',
  afterMove: { attacker: 'Stayed behind', defender: 'Moved in' },
  turnEnded: (captures: number) =>
    captures > 0
      ? 'The turn is over. Take one card for capturing.'
      : 'The turn is over. With no capture, it earns no card.',
  countFirst: 'Enter both sides’ armies.',
  chose: (side: Side, count: number) =>
    `${capitalized(ROLES[side])} chose to roll ${dice(count)}: see below.`,
  limitReached: ({ armies: { attacker }, stopAt }: LegalBattle) =>
    `The limit is reached: the attacker has ${armies(attacker)}, and meant to stop at ${number(stopAt)}.`,
  stoppedAt: (stopAt: number) => `Stopped: the limit of ${number(stopAt)} is reached`,
  callOff: 'Stop attacking',
  carryOn: 'Carry on attacking',
  newBattle: 'New battle',
  onward: 'Attack onward',
  again: 'Attack again from the old territory',
  elsewhere: 'Attack another territory',
  endTurn: 'End turn',
  resume: 'Go back to it',
  takeUp: 'Take it up again',
  card: 'A turn with a capture earns one card, however many territories fell.',
  turn: 'This turn',
  totals: ({ attacker, defender }: Losses, captures: number) =>
    `The attacker has lost ${armies(attacker)} in all, and the defenders ${number(defender)}.${captures > 0 ? ` ${counted(captures, 'territory', 'territories')} captured: take one card at the end.` : ''}`,
  battle: (place: number, battle: Battle) =>
    `Battle ${place}: ${number(battle.start.attacker)} against ${number(battle.start.defender)}${OUTCOMES[summarize(battle).status]}`,
  rollNumber: (count: number) => `Roll ${number(count)}`,
  standing: ({ attacker, defender }: BySide<number | null>) =>
    `${number(attacker ?? 0)} v ${number(defender ?? 0)}`,
  latest: ({ rounds, rolledOutFrom }: Battle) => {
    const rolled = rounds.length - (rolledOutFrom ?? rounds.length);
    return rolled > 1 ? `Totals of ${number(rolled)} rolls, the last shown` : null;
  },
  logEmpty: 'The log has no such roll.',
  earlier: (count: number) => `Show ${counted(count, 'earlier roll', 'earlier rolls')}`,
  backToBattle: 'Back to the battle',
  moveIn: 'Armies to move in',
  moveFewer: 'Move one army fewer',
  moveMore: 'Move one army more',
  moveRange: ({ least, most }: MoveIn) =>
    least === most
      ? `Exactly ${least}: one for each die, and one stays behind.`
      : `At least ${least}, one for each die. At most ${number(most)}.`,
  confirmMove: 'Move in',
  movedIn: (moved: number, stayed: number) =>
    `${armies(moved)} moved in, and ${number(stayed)} stayed behind.`,
  badMove: (least: number, most: number) =>
    least === most
      ? `Exactly ${armies(least)} must move in.`
      : `Move in a whole number of armies, from ${least} to ${number(most)}.`,
  summary: ({ attacker, defender }: Armies, chance: string) =>
    `Risk, ${armies(attacker)} against ${number(defender)}: the attacker’s chance of a capture is ${chance}.`,
  expert: 'Expert options for the latest roll',
};

export const ENDINGS: Readonly<Record<Exclude<BattleSummary['status'], 'going'>, string>> = {
  captured: 'The territory is captured',
  repelled: 'The defender holds: one army cannot attack',
  'called-off': 'The attack is called off',
};

export function luckOf(loser: Side, chance: number): string {
  const subject = `A result this bad or worse for ${ROLES[loser]}`;
  if (chance > COMMONPLACE) {
    return `An ordinary result: more than half of such battles go this badly or worse for ${ROLES[loser]}.`;
  }
  return chance < RAREST
    ? `${subject} comes in fewer than 1 battle in ${oneIn(RAREST)}.`
    : `${subject} comes in about 1 battle in ${oneIn(chance)}.`;
}
