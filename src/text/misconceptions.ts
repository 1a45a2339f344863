import { ROLES } from '../rulebook/wording.js';
import type { Variant } from '../rules/variant.js';
import type { MisconceptionId } from '../tutor/misconception.js';

export interface MisconceptionText {
  readonly belief: string;
  readonly truth: (variant: Variant) => string;
}

export const MISCONCEPTION_TEXT: Readonly<Record<MisconceptionId, MisconceptionText>> = {
  'attacker-wins-ties': {
    belief: 'The attacker wins ties.',
    truth: () => 'The defender wins every tied pair, sixes too.',
  },
  'defender-wins-ties': {
    belief: 'The defender wins ties.',
    truth: () => 'That is the classic rule. Here the attacker wins every tied pair.',
  },
  'loses-more-than-rolled': {
    belief: 'The attacker can lose more armies than they rolled dice.',
    truth: () => 'One attack die can cost one army at most.',
  },
  'first-pair-only': {
    belief: 'Only the highest pair counts.',
    truth: () => 'Every pair counts, so both sides can lose an army on one roll.',
  },
  'every-die-risks-an-army': {
    belief: 'Every attack die puts an army at stake.',
    truth: () => 'Only paired dice do. A die that sits out costs nothing.',
  },
  'pair-as-rolled': {
    belief: 'Dice are paired in the order they landed.',
    truth: () => 'They are sorted first, and highest meets highest.',
  },
  'add-the-dice': {
    belief: 'The higher total wins.',
    truth: () => 'Dice are never added up. Each pair is settled by itself.',
  },
  'tie-costs-nobody': {
    belief: 'A tie is a draw.',
    truth: ({ tiesGoTo }) => `A tie goes to ${ROLES[tiesGoTo]}, and costs the other side an army.`,
  },
  'defender-rerolls': {
    belief: 'A defender may play a card to re-roll.',
    truth: () => 'A defender never may. Only an attacker can, under an optional expert rule.',
  },
};

export const calloutText = {
  label: 'Common mistake',
  /** Read out where the eye sees a line through the belief. */
  notSo: 'Not so.',
};
