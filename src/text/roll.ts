import { ROLES, SIDE_LABELS, dice, number } from '../rulebook/wording.js';
import type { ResolvedRoll } from '../rules/roll.js';
import type { BySide, Side } from '../rules/side.js';
import type { Variant } from '../rules/variant.js';
import { facesRolled } from './verdict.js';

export const rollText = {
  intro: 'Learn or settle any roll.',
  headline: ({ tiesGoTo }: Variant) =>
    tiesGoTo === 'defender' ? 'Ties go to the defender.' : 'Here ties go to the attacker.',
  waitingForBoth: 'Tap the dice that each side rolled.',
  waitingFor: (side: Side) => `Now tap ${ROLES[side]}’s dice.`,
  illegal: 'Not a legal roll as entered.',
  cannotRoll: 'No roll with these armies.',
  capture: ({ armiesLeft, moveIn }: ResolvedRoll) => {
    if (!moveIn) return armiesLeft.defender === 0 ? 'Captured' : '';
    return `Captured: move in ${moveIn.least}${moveIn.most > moveIn.least ? ` to ${number(moveIn.most)}` : ''}`;
  },
  stepsToCome: 'The steps play here once there is a legal roll.',
  lastRoll: 'Back to the last roll',
  tapToChange: 'Tap a board die to change it',
  example: 'Example',
  newToRisk: 'New to Risk? Take the five-minute tutorial',
  nextRoll: 'Next roll',
  full: (side: Side, most: number) => `${SIDE_LABELS[side]}’s side is full: ${dice(most)} at most.`,
  startNewRoll: (faces: BySide<readonly (number | string)[]>) =>
    faces.attacker.length > 0 && faces.defender.length > 0
      ? `Start a new roll with ${facesRolled(faces)}`
      : `Start a new roll with ${[...faces.attacker, ...faces.defender].join(', ')}`,
  keepRoll: 'Cancel',
  rollForMe: 'Roll for me',
  armies: 'Army counts (optional)',
  odds: 'Odds of one roll',
  expert: 'Expert options: re-roll, commander',
  disagree: 'We disagree',
  isItLegal: 'Is this Risk roll legal?',
  more: 'Roll for me, armies, odds and options',
};
