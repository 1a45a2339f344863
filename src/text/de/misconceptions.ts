import { ROLES } from './wording.js';
import type { Variant } from '../../rules/variant.js';
import type { MisconceptionId } from '../../tutor/misconception.js';

export interface MisconceptionText {
  readonly belief: string;
  readonly truth: (variant: Variant) => string;
}

export const MISCONCEPTION_TEXT: Readonly<Record<MisconceptionId, MisconceptionText>> = {
  'attacker-wins-ties': {
    belief: 'The attacker wins ties.',
    truth: () => 'Ties go to the defender, even sixes.',
  },
  'defender-wins-ties': {
    belief: 'The defender wins ties.',
    truth: () => 'In this special battle, the attacker wins every tie.',
  },
  'loses-more-than-rolled': {
    belief: 'The attacker can lose more armies than they rolled dice.',
    truth: () => 'One attack die can cost one army at most.',
  },
  'first-pair-only': {
    belief: 'Only the highest pair counts.',
    truth: () => 'Every pair counts, so both sides can lose an army.',
  },
  'every-die-risks-an-army': {
    belief: 'Every attack die puts an army at stake.',
    truth: () => 'A die with no partner costs nothing.',
  },
  'pair-as-rolled': {
    belief: 'Dice are paired in the order they landed.',
    truth: () => 'The dice are sorted, and highest meets highest.',
  },
  'add-the-dice': {
    belief: 'The higher total wins.',
    truth: () => 'Dice are never added up.',
  },
  'tie-costs-nobody': {
    belief: 'A tie is a draw.',
    truth: ({ tiesGoTo }) => `A tie goes to ${ROLES[tiesGoTo]}, and costs the other side an army.`,
  },
  'defender-rerolls': {
    belief: 'A defender may play a card to re-roll.',
    truth: () => 'A defender never re-rolls. Only an attacker can, under an expert rule.',
  },
};

export const calloutText = {
  label: 'Common mistake',
  /** Stands before the belief, which is struck through. */
  notSo: 'A common mistake:',
};
