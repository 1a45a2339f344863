import {
  armies,
  dice,
  diceInWords,
  inWords,
  number,
  plural,
  ROLES,
  SIDE_LABELS,
} from './wording.js';
import { capitalize } from '../formats.js';
import type { MoveIn } from '../../rules/armies.js';
import type { Outcome } from '../../rules/battle.js';
import { SIDES, type BySide, type Losses, type Side } from '../../rules/side.js';
import type { VariantId } from '../../rules/variant.js';
import { previewText } from './preview.js';
import { VARIANT_NAMES } from './variants.js';
import { verdictOf } from './verdict.js';

export const tableText = {
  /** What to do next, given how many dice are in and how many slots each side has. */
  prompt(filled: BySide<number>, slots: BySide<number>): string {
    const [open, alsoOpen] = SIDES.filter((side) => filled[side] < slots[side]);
    if (!open) return 'All the dice are in. Settle the roll.';
    if (filled.attacker + filled.defender === 0) return 'Tap in your roll on the number keys.';
    if (SIDES.every((side) => filled[side] > 0)) return 'Tap more dice, or settle to see who wins.';
    return alsoOpen ? 'Tap the rest of the dice.' : `Tap ${ROLES[open]}’s dice.`;
  },
  noDice: 'The next roll is still to come.',
  unsettled: 'This roll is not settled yet.',
  illegal: 'This roll is not allowed.',
  cannotRoll: 'These armies cannot roll.',
  twoRolls: 'These dice may be from two rolls.',
  atLimit: 'The attacker has reached the limit.',
  stopsAt: (typed: string) => `Stops at ${typed} ${plural(Number(typed), 'army', 'armies')}`,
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
  done: 'Close',
  cancel: 'Cancel',
  back: 'Back to the roll',
  odds: 'Odds',
  log: 'Past rolls',
  disagree: 'We disagree',
};

export const noteText = {
  howTo: 'If you like, count all the armies on each territory, and we will keep track.',
  countFirst: 'First count all the armies on each of the two territories, at the top.',
  howMany: ({ attacker, defender }: BySide<number>) =>
    `The attacker can roll ${diceInWords(attacker)}, and the defender ${inWords(defender)}. Lost armies come off the board.`,
  typing: 'You can also type the roll, such as 64162, or 64v5 and Enter.',
  fewer: 'If no more dice were rolled, tap Settle. Tap a die to change it.',
  last: (losses: Losses) => `Last roll: ${verdictOf(losses)} Roll again, or tap More to stop.`,
  refused: (face: number) => `That ${face} was not entered.`,
  notAFace: 'A die shows 1 to 6.',
  otherSide: (side: Side) => `The die being changed is ${ROLES[side]}’s.`,
  chose: (side: Side, count: number) =>
    `${capitalize(ROLES[side])} chose to roll ${dice(count)}. Change that under Odds.`,
  isSettled: 'This roll is settled.',
  forNewRoll: 'For a new roll, tap Next roll.',
  wayOn: {
    captured: 'The territory is captured, so tap Move in.',
    repelled: 'The attack is over, so tap Continue.',
  } satisfies Record<Outcome, string>,
  changing: 'Tap this die’s right number.',
  remove: 'Remove',
  twoRolls: 'Is this all one roll? If so, settle it. If not, undo the later dice.',
  captured: 'Territory captured.',
  repelled: 'The defender holds, because one army cannot attack.',
  recounted: 'The last count said that the territory fell. If it did, this is a new battle.',
  itFell: 'Yes, it fell',
  countsAreNow: 'The counts are the armies standing now, with this roll’s losses already off.',
  miscounted: (side: Side, rolled: number) =>
    `That leaves ${ROLES[side]} too few armies to have rolled ${dice(rolled)}. Check the count.`,
  countDefender: 'Count the defender’s armies too, for the dice allowed and the chance.',
  settledBy: (was: VariantId) => `This roll was settled by ${VARIANT_NAMES[was]} rules.`,
  ruleBy: (now: VariantId) => `Use ${VARIANT_NAMES[now]} rules`,
  limitReached: (stopAt: string) =>
    `The limit is reached: the attacker meant to stop at ${stopAt}.`,
  fightOn: 'Fight on',
  rolledOut: (rolls: number, { attacker, defender }: Losses) =>
    `In ${number(rolls)} rolls the attacker lost ${armies(attacker)} and the defender ${number(defender)}. This was the last.`,
  newTurn: 'A new turn begins.',
};

export const CARD_TEXT = {
  earned: 'Take one card when the turn ends.',
  none: 'There is no card yet, because nothing was captured.',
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
      ? `Move exactly ${least}: one for each die, and one stays behind.`
      : `Move ${least} to ${number(most)}: at least one for each die, and one stays behind.`;
  },
  moveUncounted: (least: number) => `Move in at least ${armies(least)}, and leave one behind.`,
  ifItFell: (least: number) =>
    `If the territory fell, move in at least ${armies(least)}, and leave one behind.`,
  attackWith: { moved: 'Attack from the new territory', stayed: 'Attack from the old territory' },
  nextBattle: 'New battle',
  doneAttacking: 'End my attacks',
};

/** The chance on the board. */
export const chanceText = {
  atLimit: 'At the limit',
  inShort: (territories: number, isNext: boolean) => {
    if (territories > 1) {
      return `to take ${isNext ? `the next ${territories}` : territories === 2 ? 'both' : `all ${territories}`}`;
    }
    return isNext ? 'to take the next' : 'to capture';
  },
};
