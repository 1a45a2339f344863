import { VARIANTS, type VariantId } from '../rules/variant.js';
import type { RulingId } from '../tutor/ruling.js';
import type { RulingText } from './ruling-text.js';
import { ARMY_RULINGS } from './rulings-armies.js';
import { DICE_RULINGS } from './rulings-dice.js';
import { MATH_RULINGS } from './rulings-math.js';

const RULING_TEXT: Readonly<Record<RulingId, RulingText>> = {
  ...DICE_RULINGS,
  ...ARMY_RULINGS,
  ...MATH_RULINGS,
};

export function questionOf(id: RulingId): string {
  return RULING_TEXT[id].question;
}

export function answerOf(id: RulingId, variant: VariantId): string {
  return spelledOut(RULING_TEXT[id].answer, variant);
}

export function detailOf(id: RulingId, variant: VariantId): string {
  return spelledOut(RULING_TEXT[id].detail, variant);
}

export function differsFromClassic(id: RulingId, variant: VariantId): boolean {
  return [answerOf, detailOf].some((wordsOf) => wordsOf(id, variant) !== wordsOf(id, 'classic'));
}

function spelledOut(sentences: RulingText['answer'], variant: VariantId): string {
  return typeof sentences === 'string' ? sentences : sentences(VARIANTS[variant], variant);
}
