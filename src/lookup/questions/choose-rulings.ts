import type { RulingId } from '../../rulebook/rulebook.js';
import { isStandard, type VariantId } from '../../rules/variant.js';
import { variantsNamedIn, withoutVariantNames } from '../named-variants.js';
import { findRulings, namesAnySide } from './find-rulings.js';

const MOST_RULINGS = 3;
/** The defender's comes first, as the one that variants change. */
const DICE_LIMITS: readonly RulingId[] = ['defender-dice', 'attacker-dice'];

/** The rulings to offer for a question under the variant in force, best first. */
export function rulingsFor(question: string, variant: VariantId): RulingId[] {
  // A plain roll asks nothing, and so never pays for building the index.
  if (!question.trim()) return [];
  return [...new Set(inOrder(question, variant))].slice(0, MOST_RULINGS);
}

/** Either side's limit alone would read as a yes or a no to "can I roll 2 dice with 2 armies". */
export function leavesSideOpen(question: string, [best]: readonly RulingId[]): boolean {
  return best !== undefined && DICE_LIMITS.includes(best) && !namesAnySide(question);
}

function inOrder(question: string, variant: VariantId): RulingId[] {
  const found = findRulings(question);
  const named: VariantId[] = variantsNamedIn(question).filter((id) => !isStandard(id));
  if (named.length === 0 || found.length === 0) {
    return leavesSideOpen(question, found) ? found.toSpliced(1, 0, ...DICE_LIMITS) : found;
  }

  const rest = withoutVariantNames(question);
  const others = findRulings(rest);
  const specific = leavesSideOpen(rest, others) ? DICE_LIMITS : others.slice(0, MOST_RULINGS - 1);
  // A ruling is worded for the variant in force, so it may lead only if that is the one asked about.
  return named.includes(variant) ? [...specific, 'editions'] : ['editions', ...specific];
}
