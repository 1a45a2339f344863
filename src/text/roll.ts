import { ROLES } from '../rulebook/wording.js';
import { SIDES, type BySide, type Losses } from '../rules/side.js';
import type { Variant } from '../rules/variant.js';
import { verdictOf } from './verdict.js';

export const homeText = {
  headline: ({ tiesGoTo }: Variant) =>
    tiesGoTo === 'defender' ? 'Ties go to the defender.' : 'Here ties go to the attacker.',
  inShort: 'In Risk, highest die meets highest, and each lost pair costs one army.',
  watch: 'Watch the six steps',
  enter: 'Enter your dice',
  steps: 'The six steps',
  resumeRoll: 'Back to your roll',
  resumeBattle: 'Back to your battle',
};

export const rollText = {
  heading: 'Your dice',
  /** What to do next, given how many dice are in and how many slots each side has. */
  prompt(filled: BySide<number>, slots: BySide<number>): string {
    const [open, alsoOpen] = SIDES.filter((side) => filled[side] < slots[side]);
    if (!open) return 'All the dice are in.';
    if (filled.attacker + filled.defender === 0) return 'Tap the dice that were rolled.';
    if (SIDES.every((side) => filled[side] > 0)) return 'Tap more dice, or settle with these.';
    return alsoOpen ? 'Tap the rest of the dice.' : `Tap ${ROLES[open]}’s dice.`;
  },
  captured: 'Territory captured',
  countAgain: 'Count the next territory under More.',
  illegal: 'Not a legal roll as entered.',
  cannotRoll: 'No roll with these armies.',
  last: (losses: Losses) => `Last roll: ${verdictOf(losses)}`,
  howTo: 'Tap each side’s dice in any order. To count armies, share or dispute a roll, tap More.',
  fewer: 'If no more dice were rolled, settle now. Tap a die to change it.',
  refused: 'That die was not added.',
  changing: 'Tap the key for this die’s right number, or remove the die.',
  settle: ({ attacker, defender }: BySide<number>) => `Settle ${attacker} against ${defender}`,
  undo: 'Undo',
  why: 'Show why',
  nextRoll: 'Next roll',
  clear: 'Clear the dice',
  remove: 'Remove die',
  cancel: 'Cancel',
  more: 'More',
  done: 'Done',
  back: 'Back to the roll',
  rollForMe: 'Roll for me',
  armiesBefore: 'Armies before this roll',
  armiesNext: 'Armies for your next roll',
  noDice: 'No dice at hand?',
  odds: 'Odds',
  expert: 'Expert options',
  disagree: 'We disagree',
  isItLegal: 'Is this Risk roll legal?',
};
