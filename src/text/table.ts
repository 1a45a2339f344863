import {
  armies,
  capitalized,
  counted,
  dice,
  number,
  ROLES,
  SIDE_LABELS,
} from '../rulebook/wording.js';
import type { MoveIn } from '../rules/armies.js';
import type { Outcome } from '../rules/battle.js';
import { SIDES, type BySide, type Losses, type Side } from '../rules/side.js';
import type { VariantId } from '../rules/variant.js';
import { previewText } from './preview.js';
import { VARIANT_NAMES } from './variants.js';
import { verdictOf } from './verdict.js';

export const tableText = {
  /** What to do next, given how many dice are in and how many slots each side has. */
  prompt(filled: BySide<number>, slots: BySide<number>): string {
    const [open, alsoOpen] = SIDES.filter((side) => filled[side] < slots[side]);
    if (!open) return 'All the dice are in. Settle the roll.';
    if (filled.attacker + filled.defender === 0) return 'Tap the dice that were rolled.';
    if (SIDES.every((side) => filled[side] > 0)) return 'Tap more dice, or settle with these.';
    return alsoOpen ? 'Tap the rest of the dice.' : `Tap ${ROLES[open]}’s dice.`;
  },
  illegal: 'Not a legal roll as entered.',
  cannotRoll: 'No roll with these armies.',
  twoRolls: 'These dice may be from two rolls.',
  atLimit: 'The attacker has reached the limit.',
  stopsAt: (typed: string) => `Stop at ${typed}`,
  route: (onward: readonly string[]) =>
    `Then against ${onward.slice(0, 4).join(', ')}${onward.length > 4 ? '…' : ''}`,
  rolls: (side: Side, count: number) => `${SIDE_LABELS[side]} rolls ${dice(count)}`,

  settle: ({ attacker, defender }: BySide<number>) => `Settle ${attacker} against ${defender}`,
  why: 'Show why',
  rollForMe: 'Roll for me',
  /** The main button, by its job. */
  main: {
    'next-roll': 'Next roll',
    captured: 'Move in',
    repelled: 'Continue',
    stop: 'Stop attacking',
    join: previewText.use,
  },
  more: 'More',
  done: 'Done',
  cancel: 'Cancel',
  back: 'Back to the roll',
  odds: 'Odds',
  oddsAndPlan: 'Odds, limit, route',
  log: 'Log',
  disagree: 'We disagree',

  rollOut: 'Roll it out',
  rollOutHint:
    'Roll it out throws every roll, up to a capture or your limit. It needs both sides’ armies.',
  settleFirst: 'Settle the roll on the board, or undo its dice, before you stop attacking.',
  expert: 'Expert options',
  isItLegal: 'Is this Risk roll legal?',
};

export const noteText = {
  howTo: 'Armies are optional. Count all on each territory, the one that stays behind too.',
  typing: 'Or type the roll: 64162, or 64v5 and Enter.',
  fewer: 'If no more dice were rolled, settle now. Tap a die to change it.',
  last: (losses: Losses) => `Last roll: ${verdictOf(losses)}`,
  refused: (face: number) => `That ${face} was not entered.`,
  notAFace: 'A die shows 1 to 6.',
  otherSide: (side: Side) => `The die being changed is ${ROLES[side]}’s.`,
  chose: (side: Side, count: number) =>
    `${capitalized(ROLES[side])} chose to roll ${dice(count)}. Change that under Odds.`,
  isSettled: 'This roll is settled.',
  forNewRoll: 'For a new roll, tap Next roll.',
  wayOn: {
    captured: 'The territory is captured: tap Move in.',
    repelled: 'The attack is over: tap Continue.',
  } satisfies Record<Outcome, string>,
  changing: 'Tap this die’s right number.',
  remove: 'Remove',
  twoRolls: 'Is this all one roll? If so, settle it. If not, undo the later dice.',
  captured: 'Territory captured.',
  repelled: 'The defender holds: one army cannot attack.',
  recounted: 'The last count said that the territory fell. If it did, this is a new battle.',
  itFell: 'It fell',
  countsAreNow: 'The counts are the armies standing now, with this roll’s losses already off.',
  miscounted: (side: Side, rolled: number) =>
    `That leaves ${ROLES[side]} too few armies to have rolled ${dice(rolled)}. Check the count.`,
  countDefender: 'Count the defender’s armies too, for the dice allowed and the chance.',
  settledBy: (was: VariantId) => `This roll was settled by ${VARIANT_NAMES[was]} rules.`,
  ruleBy: (now: VariantId) => `Redo by ${VARIANT_NAMES[now]}`,
  limitReached: (stopAt: string) =>
    `The limit is reached: the attacker meant to stop at ${stopAt}.`,
  fightOn: 'Fight on',
  rolledOut: (rolls: number, { attacker, defender }: Losses) =>
    `In ${number(rolls)} rolls the attacker lost ${armies(attacker)} and the defender ${number(defender)}. This was the last.`,
  newTurn: 'A new turn.',
};

export const CARD_TEXT = {
  earned: 'Take one card when the turn ends.',
  none: 'No capture so far, so no card.',
  unknown: 'If a territory fell, the turn earns one card.',
};

export const endingText = {
  headings: {
    captured: 'The territory is captured',
    repelled: 'The defender holds',
    stopped: 'The attack is stopped',
  },
  moveIn: 'Armies to move in',
  moveFewer: 'Move one army fewer',
  moveMore: 'Move one army more',
  moveRange: ({ least, most }: MoveIn) => {
    if (most < least) {
      return `Moving in takes ${armies(least + 1)}: one for each die, and one stays behind. Check the count.`;
    }
    return least === most
      ? `Exactly ${least}: one for each die, and one stays behind.`
      : `From ${least} to ${number(most)}: at least one for each die, and one stays behind.`;
  },
  moveUncounted: (least: number) => `Move in at least ${armies(least)}, and leave one behind.`,
  ifItFell: (least: number) =>
    `If the territory fell, move in at least ${armies(least)}, and leave one behind.`,
  attackWith: { moved: 'Attack onward', stayed: 'Attack again from the old territory' },
  nextBattle: 'New battle',
  doneAttacking: 'Done attacking',
};

export const logText = {
  heading: 'This turn',
  empty: 'No rolls yet.',
  totals: ({ attacker, defender }: Losses) =>
    `The attacker has lost ${armies(attacker)} in all, and the defenders ${number(defender)}.`,
  battle: (place: number, outcome: Outcome | null) =>
    `Battle ${place}${outcome ? { captured: ': captured', repelled: ': held' }[outcome] : ''}`,
  roll: (count: number) => `Roll ${number(count)}`,
  left: ({ attacker, defender }: BySide<number | null>, losses: Losses) =>
    attacker === null || defender === null
      ? `lose ${losses.attacker} and ${losses.defender}`
      : `${number(attacker)} v ${number(defender)} left`,
  recounted: ({ attacker, defender }: BySide<number | null>) =>
    attacker === null || defender === null
      ? 'The armies were counted again here.'
      : `By the corrected count, this roll began with ${number(attacker)} against ${number(defender)}.`,
  noSuchRoll: 'The log has no such roll.',
  earlier: (count: number) => `Show ${counted(count, 'earlier roll', 'earlier rolls')}`,
  back: 'Back to the log',
};
