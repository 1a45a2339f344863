import type { ResolvedRoll } from '../rules/roll.js';
import type { Losses, Side } from '../rules/side.js';
import { armies, counted } from './format.js';
import { SIDE_LABELS } from './sides.js';
import { reasonFor, verdictOf } from './verdict.js';

export const disputeText = {
  prompt: 'What does the other player say is lost?',
  loses: (side: Side) => `${SIDE_LABELS[side]} loses`,
  pickBoth: 'Pick a number for each side.',
  right: 'That claim is right',
  wrong: 'That claim is wrong',
  ruling: (losses: Losses) => `The ruling: ${verdictOf(losses)}`,
  oneBelief: 'It is what you get from this mistake:',
  severalBeliefs: 'Any of these mistakes would give it:',
  decidingPair: 'The pair that decides it',
  impossible: (roll: ResolvedRoll) =>
    `With ${counted(roll.pairs.length, 'pair', 'pairs')} of dice, exactly ${armies(roll.pairs.length)} must be lost in all. ${reasonFor(roll)}`,
};
