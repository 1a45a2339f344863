import { ROLES } from './wording.js';
import type { Variant } from '../../rules/variant.js';
import type { MisconceptionId } from '../../tutor/misconception.js';

export interface MisconceptionText {
  readonly belief: string;
  readonly truth: (variant: Variant) => string;
}

export const MISCONCEPTION_TEXT: Readonly<Record<MisconceptionId, MisconceptionText>> = {
  'attacker-wins-ties': {
    belief: 'Gleich hoch reicht dem Angreifer.',
    truth: () => 'Bei Gleichstand gewinnt der Verteidiger.',
  },
  'defender-wins-ties': {
    belief: 'Bei Gleichstand gewinnt der Verteidiger.',
    truth: () => 'In diesem Sonderkampf gewinnt bei Gleichstand immer der Angreifer.',
  },
  'loses-more-than-rolled': {
    belief: 'Der Angreifer kann mehr verlieren, als er Würfel wirft.',
    truth: () => 'Ein Angriffswürfel kann höchstens eine Einheit kosten.',
  },
  'first-pair-only': {
    belief: 'Nur das höchste Paar zählt.',
    truth: () => 'Jedes Paar zählt, also können beide verlieren.',
  },
  'every-die-risks-an-army': {
    belief: 'Jeder Angriffswürfel riskiert eine Einheit.',
    truth: () => 'Ein Würfel ohne Partner kostet nichts.',
  },
  'pair-as-rolled': {
    belief: 'Es zählt, wie sie liegen.',
    truth: () => 'Der höchste Würfel trifft auf den höchsten.',
  },
  'add-the-dice': {
    belief: 'Die höhere Summe gewinnt.',
    truth: () => 'Die Augen werden nie zusammengezählt.',
  },
  'tie-costs-nobody': {
    belief: 'Bei Gleichstand gewinnt keiner.',
    truth: ({ tiesGoTo }) =>
      `Bei Gleichstand gewinnt ${ROLES[tiesGoTo]}, und die andere Seite verliert eine Einheit.`,
  },
  'defender-rerolls': {
    belief: 'Der Verteidiger darf eine Karte ausspielen und neu würfeln.',
    truth: () =>
      'Der Verteidiger würfelt nie neu. Das darf nur der Angreifer, nach einer Profi-Regel.',
  },
};

export const calloutText = {
  label: 'Häufiger Irrtum',
  /** Stands before the belief, which is struck through. */
  notSo: 'Irrtum:',
};
