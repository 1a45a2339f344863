import { ROLES } from './wording.js';
import type { Variant } from '../../rules/variant.js';
import type { MisconceptionId } from '../../tutor/misconception.js';

export interface MisconceptionText {
  readonly belief: string;
  readonly truth: (variant: Variant) => string;
}

export const MISCONCEPTION_TEXT: Readonly<Record<MisconceptionId, MisconceptionText>> = {
  'attacker-wins-ties': {
    belief: 'Il pareggio va all’attaccante.',
    truth: () => 'In caso di pareggio vince il difensore.',
  },
  'defender-wins-ties': {
    belief: 'Il pareggio va al difensore.',
    truth: () => 'In questa battaglia speciale l’attaccante vince ogni pareggio.',
  },
  'loses-more-than-rolled': {
    belief: 'L’attaccante può perdere più armate dei dadi lanciati.',
    truth: () => 'Un dado d’attacco costa al massimo un’armata.',
  },
  'first-pair-only': {
    belief: 'Conta solo il confronto più alto.',
    truth: () => 'Ogni confronto conta: entrambi possono perdere un’armata.',
  },
  'every-die-risks-an-army': {
    belief: 'Ogni dado d’attacco mette a rischio un’armata.',
    truth: () => 'Un dado senza avversario non costa nulla.',
  },
  'pair-as-rolled': {
    belief: 'I dadi si abbinano nell’ordine in cui cadono.',
    truth: () => 'I dadi si ordinano: il più alto contro il più alto.',
  },
  'add-the-dice': {
    belief: 'Vince la somma più alta.',
    truth: () => 'I dadi non si sommano mai.',
  },
  'tie-costs-nobody': {
    belief: 'Col pareggio non perde nessuno.',
    truth: ({ tiesGoTo }) =>
      `In caso di pareggio vince ${ROLES[tiesGoTo]} e l’altro perde un’armata.`,
  },
  'defender-rerolls': {
    belief: 'Il difensore può rilanciare con una carta.',
    truth: () => 'Può rilanciare solo l’attaccante, con una regola per esperti.',
  },
};

export const calloutText = {
  label: 'Errore comune',
  /** Stands before the belief, which is struck through. */
  notSo: 'Errore comune:',
};
