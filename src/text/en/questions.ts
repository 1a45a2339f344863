import { counted } from './wording.js';
import type { BySide } from '../../rules/side.js';

export const questionText = {
  isNewGame: 'Start a new game?',
  newGameClears:
    'That clears this turn and the count of card sets. Afterward, Undo can bring them back.',
  setUp: 'Yes, and help us set it up',
  skipSetUp: 'Yes, but skip the set-up',
  keepGame: 'No, keep this game',
  isItOn: 'Is the game still on?',
  stillOn: (sets: number) =>
    sets > 0
      ? `Nobody has touched this game for a day or more. So far, ${counted(sets, 'set has', 'sets have')} been traded in it.`
      : 'Nobody has touched this game for a day or more.',
  noNewGame: 'No, start a new game',
  yes: 'Yes, go on',
  isRollMade: 'Does the last roll count?',
  openRoll: ({ attacker, defender }: BySide<readonly (number | string)[]>) =>
    `It was never settled. The attacker has ${attacker.join(', ') || 'no dice'} and the defender ${defender.join(', ') || 'no dice'}.`,
  dropRoll: 'No, leave it out',
};
