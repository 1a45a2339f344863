import { plural, SIDE_LABELS } from './wording.js';
import type { ResolvedRoll } from '../../rules/roll.js';
import { sameLosses, type BySide, type Losses, type Side } from '../../rules/side.js';
import { summaryOf, verdictOf } from './verdict.js';

export const disputeText = {
  prompt: 'How many armies does the other player think each side loses?',
  loses: (side: Side) => `${SIDE_LABELS[side]} loses`,
  pickBoth: 'Pick a number for each side.',
  right: 'That claim is right',
  wrong: 'That claim is wrong',
  ruling: (losses: Losses) => `The ruling: ${verdictOf(losses)}`,
  shared: (claim: Losses, roll: ResolvedRoll) =>
    `${summaryOf(roll)} The claim was ${sameLosses(claim, roll.losses) ? 'right' : 'wrong'}: “${verdictOf(claim)}”`,
  oneBelief: 'It comes from this mistake',
  severalBeliefs: 'Any of these mistakes would give it',
  totals: ({ attacker, defender }: BySide<number>) =>
    `The totals, ${attacker} against ${defender}, count for nothing.`,
  decidingPairs: (count: number) =>
    plural(count, 'The pair that decides it', 'The pairs that decide it'),
};
