import { plural, SIDE_LABELS } from './wording.js';
import type { ResolvedRoll } from '../../rules/roll.js';
import { sameLosses, type BySide, type Losses, type Side } from '../../rules/side.js';
import { summaryOf, verdictOf } from './verdict.js';

export const disputeText = {
  prompt: 'Was meint dein Mitspieler: Wie viele Einheiten verliert jede Seite?',
  loses: (side: Side) => `${SIDE_LABELS[side]} verliert`,
  pickBoth: 'Wähle für jede Seite eine Zahl.',
  right: 'Das stimmt',
  wrong: 'Das stimmt nicht',
  ruling: (losses: Losses) => `Das Ergebnis: ${verdictOf(losses)}`,
  shared: (claim: Losses, roll: ResolvedRoll) =>
    `${summaryOf(roll)} Diese Behauptung war ${sameLosses(claim, roll.losses) ? 'richtig' : 'falsch'}: „${verdictOf(claim)}“`,
  oneBelief: 'Dahinter steckt dieser Irrtum',
  severalBeliefs: 'Jeder dieser Irrtümer würde dazu führen',
  totals: ({ attacker, defender }: BySide<number>) =>
    `Die Summen, ${attacker} gegen ${defender}, spielen keine Rolle.`,
  decidingPairs: (count: number) =>
    plural(count, 'Das entscheidende Paar', 'Die entscheidenden Paare'),
};
