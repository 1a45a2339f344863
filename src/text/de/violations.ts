import { ROLES, and, armies, dice, number, ofSide, or, quoted, SIDE_LABELS } from './wording.js';
import { capitalize } from '../formats.js';
import { MOST_ROUTE_ARMIES } from '../../rules/check.js';
import { VARIANT_IDS, type VariantId } from '../../rules/variant.js';
import type { Violation } from '../../rules/violation.js';
import { VARIANT_NAMES } from './variants.js';

export function explain(violation: Violation): string {
  switch (violation.code) {
    case 'no-dice':
      return `${capitalize(ROLES[violation.side])} muss mindestens 1 Würfel werfen.`;
    case 'not-a-die-face':
      return `${quoted(violation.value)} beim ${SIDE_LABELS[violation.side]} ist keine Augenzahl. Ein Würfel zeigt 1 bis 6.`;
    case 'not-a-dice-count':
      return `${quoted(violation.value)} ist keine Anzahl von Würfeln.`;
    case 'too-many-dice':
      return `${capitalize(ROLES[violation.side])} darf höchstens ${dice(violation.most)} nehmen, nicht ${number(violation.dice)}.`;
    case 'too-few-armies':
      return tooFewArmies(violation);
    case 'not-an-army-count':
      if (violation.index) {
        return `Die Zahl der Einheiten in Gebiet ${violation.index + 1} muss eine ganze Zahl ab 1 sein${violation.value === '' ? '' : `, nicht ${quoted(violation.value)}`}.`;
      }
      return violation.value === ''
        ? `Gib die Einheiten ${ofSide(violation.side)} ein.`
        : `Die Zahl der Einheiten ${ofSide(violation.side)} muss eine ganze Zahl ab 1 sein, nicht ${quoted(violation.value)}.`;
    case 'too-many-armies':
      return `${violation.most === MOST_ROUTE_ARMIES ? 'Eine Route' : 'Einen Kampf'} berechnen wir mit höchstens ${armies(violation.most)} pro Seite, und ${ROLES[violation.side]} hat ${number(violation.armies)}.`;
    case 'no-territories':
      return 'Eine Route braucht ein Gebiet, das erobert werden soll.';
    case 'too-many-territories':
      return `Eine Route umfasst höchstens ${violation.most} Gebiete, nicht ${number(violation.territories)}.`;
    case 'not-a-stop-count':
      return `Das Limit, bei dem der Angreifer aufhört, muss eine ganze Zahl ab 1 sein, nicht ${quoted(violation.value)}.`;
    case 'unknown-variant':
      return `Eine Variante namens ${quoted(violation.value)} gibt es nicht. Es gibt ${and(VARIANT_IDS)}.`;
  }
}

export function legalUnder(variants: readonly VariantId[]): string {
  return `So viele Würfel sind nach den Regeln für ${or(variants.map((id) => quoted(VARIANT_NAMES[id])))} erlaubt.`;
}

function tooFewArmies(violation: Extract<Violation, { code: 'too-few-armies' }>): string {
  const { side, needed, armies: held, dice: rolled } = violation;
  if (side === 'attacker' && held === 1) {
    return 'Ein Gebiet mit 1 Einheit kann nicht angreifen, weil eine Einheit zurückbleiben muss.';
  }
  const why = side === 'attacker' ? ', weil eine zurückbleibt' : '';
  const allowed = rolled - (needed - held);
  return `Für ${dice(rolled)} braucht es ${armies(needed)}${why}. Mit ${armies(held)} darf ${ROLES[side]} höchstens ${dice(allowed)} nehmen.`;
}

export const notAllowed: string = 'Nicht erlaubt';

/** The limit alone, for a key that passed it. */
export function limitIn(violation: Violation): string {
  if (violation.code === 'too-many-dice') {
    return `${capitalize(ROLES[violation.side])} nimmt höchstens ${dice(violation.most)}.`;
  }
  if (violation.code !== 'too-few-armies') return explain(violation);
  const { side, armies: held, dice: rolled, needed } = violation;
  return `Mit ${armies(held)} nimmt ${ROLES[side]} höchstens ${dice(rolled - needed + held)}.`;
}
