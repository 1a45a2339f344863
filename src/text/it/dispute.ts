import { plural, ROLES } from './wording.js';
import { capitalize } from '../formats.js';
import type { ResolvedRoll } from '../../rules/roll.js';
import { sameLosses, type BySide, type Losses, type Side } from '../../rules/side.js';
import { summaryOf, verdictOf } from './verdict.js';

export const disputeText = {
  prompt: 'Secondo l’altro giocatore, quante armate perde ciascuno?',
  loses: (side: Side) => `${capitalize(ROLES[side])} perde`,
  pickBoth: 'Scegli un numero per ciascuno dei due.',
  right: 'L’altro giocatore ha ragione',
  wrong: 'L’altro giocatore ha torto',
  ruling: (losses: Losses) => `Verdetto: ${verdictOf(losses)}`,
  shared: (claim: Losses, roll: ResolvedRoll) =>
    `${summaryOf(roll)} Aveva ${sameLosses(claim, roll.losses) ? 'ragione' : 'torto'} chi diceva: «${verdictOf(claim)}»`,
  oneBelief: 'Nasce tutto da questo errore',
  severalBeliefs: 'Può dipendere da uno qualsiasi di questi errori',
  totals: ({ attacker, defender }: BySide<number>) =>
    `Le somme, ${attacker} contro ${defender}, non contano nulla.`,
  decidingPairs: (count: number) => plural(count, 'Il confronto decisivo', 'I confronti decisivi'),
};
