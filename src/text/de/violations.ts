import { ROLES, and, armies, dice, number, or, quoted } from './wording.js';
import { capitalize } from '../formats.js';
import { MOST_ROUTE_ARMIES } from '../../rules/check.js';
import { VARIANT_IDS, type VariantId } from '../../rules/variant.js';
import type { Violation } from '../../rules/violation.js';
import { VARIANT_NAMES } from './variants.js';

export function explain(violation: Violation): string {
  switch (violation.code) {
    case 'no-dice':
      return `${capitalize(ROLES[violation.side])} must roll at least 1 die.`;
    case 'not-a-die-face':
      return `${capitalize(ROLES[violation.side])}’s ${quoted(violation.value)} is not a die face. A die shows 1 to 6.`;
    case 'not-a-dice-count':
      return `${quoted(violation.value)} is not a number of dice.`;
    case 'too-many-dice':
      return `${capitalize(ROLES[violation.side])} may roll at most ${dice(violation.most)}, not ${number(violation.dice)}.`;
    case 'too-few-armies':
      return tooFewArmies(violation);
    case 'not-an-army-count':
      if (violation.index) {
        return `Territory ${violation.index + 1} needs a whole number of armies, 1 or more${violation.value === '' ? '' : `, not ${quoted(violation.value)}`}.`;
      }
      return violation.value === ''
        ? `Enter ${ROLES[violation.side]}’s armies.`
        : `${capitalize(ROLES[violation.side])}’s armies must be a whole number, 1 or more, not ${quoted(violation.value)}.`;
    case 'too-many-armies':
      return `${violation.most === MOST_ROUTE_ARMIES ? 'A route' : 'A battle'} takes up to ${armies(violation.most)} a side, and ${ROLES[violation.side]} has ${number(violation.armies)}.`;
    case 'no-territories':
      return 'A route needs a territory to take.';
    case 'too-many-territories':
      return `A route takes up to ${violation.most} territories, not ${number(violation.territories)}.`;
    case 'not-a-stop-count':
      return `The armies to stop at must be a whole number, 1 or more, not ${quoted(violation.value)}.`;
    case 'unknown-variant':
      return `There is no variant called ${quoted(violation.value)}. The variants are ${and(VARIANT_IDS)}.`;
  }
}

export function legalUnder(variants: readonly VariantId[]): string {
  return `That many dice are legal under ${or(variants.map((id) => VARIANT_NAMES[id]))} rules.`;
}

function tooFewArmies(violation: Extract<Violation, { code: 'too-few-armies' }>): string {
  const { side, needed, armies: held, dice: rolled } = violation;
  if (side === 'attacker' && held === 1) {
    return 'A territory with 1 army cannot attack, because one army must stay behind.';
  }
  const why = side === 'attacker' ? ', because one stays behind' : '';
  const allowed = rolled - (needed - held);
  return `Rolling ${dice(rolled)} takes ${armies(needed)}${why}. With ${armies(held)} ${ROLES[side]} may roll at most ${dice(allowed)}.`;
}

export const notAllowed: string = 'Not allowed';

/** The limit alone, for a key that passed it. */
export function limitIn(violation: Violation): string {
  if (violation.code === 'too-many-dice') {
    return `${capitalize(ROLES[violation.side])} rolls at most ${dice(violation.most)}.`;
  }
  if (violation.code !== 'too-few-armies') return explain(violation);
  const { side, armies: held, dice: rolled, needed } = violation;
  return `With ${armies(held)} ${ROLES[side]} rolls at most ${dice(rolled - needed + held)}.`;
}
