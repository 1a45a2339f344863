import { ROLES, SIDE_LABELS, armies, counted, dice, number, oneIn } from '../rulebook/wording.js';
import type { BattleSummary } from '../rules/battle.js';
import type { Armies, BySide, Side } from '../rules/side.js';

const COMMONPLACE = 0.5;
/** Rarer than this, the figure would be finer than the odds' stated error. */
const RAREST = 1e-9;

export const battleText = {
  enterRoll: 'Enter a roll',
  rollOnce: 'Roll once',
  rollOut: 'Roll it out',
  stopAt: 'Stop at armies (optional)',
  stopFewer: 'Stop at one army fewer',
  stopMore: 'Stop at one army more',
  stopRule: 'The attacker stops once down to this many armies or fewer.',
  entered: (side: Side, faces: readonly number[], count: number) => {
    if (faces.length === 0) return `${SIDE_LABELS[side]} rolled: tap ${dice(count)}`;
    const rest = faces.length < count ? `tap ${count - faces.length} more` : 'that side is full';
    return `${SIDE_LABELS[side]} rolled ${faces.join(', ')}: ${rest}`;
  },
  undo: 'Undo',
  callOff: 'Stop attacking',
  carryOn: 'Carry on attacking',
  newBattle: 'New battle',
  waiting: ({ attacker, defender }: Armies) =>
    `Your battle stands at ${armies(attacker)} against ${number(defender)}. Rolling here replaces it.`,
  resume: 'Go back to it',
  rollNumber: (count: number) => `Roll ${number(count)}`,
  standing: ({ attacker, defender }: BySide<number | null>) =>
    `${number(attacker ?? 0)} v ${number(defender ?? 0)}`,
  afterRoll: (count: number, left: Armies) =>
    `Roll ${number(count)} leaves ${number(left.attacker)} against ${number(left.defender)}`,
  why: 'Explain this roll',
  entering: (count: number) => `Tap in roll ${number(count)}.`,
  fewerDice: 'Rolled fewer? Choose the number below.',
  now: (left: Armies) =>
    `Attacker has ${armies(left.attacker)} left. Defender has ${armies(left.defender)} left.`,
  log: (rolls: number) => `Log: ${counted(rolls, 'roll', 'rolls')}, latest first`,
  logEmpty: 'The log has no such roll.',
  earlier: (count: number) => `Show ${counted(count, 'earlier roll', 'earlier rolls')}`,
  backToBattle: 'Back to the battle',
  moveIn: 'Armies to move in',
  moveFewer: 'Move one army fewer',
  moveMore: 'Move one army more',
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
