import { ROLES, and, armies, dice, number, or, plural, quoted, OF_ROLES } from './wording.js';
import { capitalize } from '../formats.js';
import { MOST_ROUTE_ARMIES } from '../../rules/check.js';
import { VARIANT_IDS, type VariantId } from '../../rules/variant.js';
import type { Violation } from '../../rules/violation.js';
import { VARIANT_NAMES } from './variants.js';

export function explain(violation: Violation): string {
  switch (violation.code) {
    case 'no-dice':
      return `${capitalize(ROLES[violation.side])} deve lanciare almeno 1 dado.`;
    case 'not-a-die-face':
      return `Il valore ${quoted(violation.value)} ${OF_ROLES[violation.side]} non è una faccia del dado. Un dado va da 1 a 6.`;
    case 'not-a-dice-count':
      return `${quoted(violation.value)} non è un numero di dadi.`;
    case 'too-many-dice':
      return `${capitalize(ROLES[violation.side])} può lanciare al massimo ${dice(violation.most)}, non ${number(violation.dice)}.`;
    case 'too-few-armies':
      return tooFewArmies(violation);
    case 'not-an-army-count':
      if (violation.index) {
        return `Per il territorio ${violation.index + 1} serve un numero intero di armate, da 1 in su${violation.value === '' ? '' : `, non ${quoted(violation.value)}`}.`;
      }
      return violation.value === ''
        ? `Inserisci le armate ${OF_ROLES[violation.side]}.`
        : `Le armate ${OF_ROLES[violation.side]} devono essere un numero intero, da 1 in su, non ${quoted(violation.value)}.`;
    case 'too-many-armies':
      return `${violation.most === MOST_ROUTE_ARMIES ? 'Per un percorso' : 'Per una battaglia'} calcoliamo fino a ${armies(violation.most)} per parte, e ${ROLES[violation.side]} ne ha ${number(violation.armies)}.`;
    case 'no-territories':
      return 'In un percorso serve un territorio da conquistare.';
    case 'too-many-territories':
      return `Un percorso può avere al massimo ${violation.most} territori, non ${number(violation.territories)}.`;
    case 'not-a-stop-count':
      return `Il limite a cui fermarsi deve essere un numero intero di armate, da 1 in su, non ${quoted(violation.value)}.`;
    case 'unknown-variant':
      return `Non c’è nessuna variante chiamata ${quoted(violation.value)}. Le varianti sono ${and(VARIANT_IDS)}.`;
  }
}

export function legalUnder(variants: readonly VariantId[]): string {
  return `Quel numero di dadi è ammesso con le regole ${or(variants.map((id) => `«${VARIANT_NAMES[id]}»`))}.`;
}

function tooFewArmies(violation: Extract<Violation, { code: 'too-few-armies' }>): string {
  const { side, needed, armies: held, dice: rolled } = violation;
  if (side === 'attacker' && held === 1) {
    return 'Un territorio con 1 armata non può attaccare, perché un’armata deve restare indietro.';
  }
  const why = side === 'attacker' ? ', perché una resta indietro' : '';
  const allowed = rolled - (needed - held);
  return `Per ${dice(rolled)} ${plural(needed, 'serve', 'servono')} ${armies(needed)}${why}. Con ${armies(held)} ${ROLES[side]} può lanciare al massimo ${dice(allowed)}.`;
}

export const notAllowed: string = 'Non ammesso';

/** The limit alone, for a key that passed it. */
export function limitIn(violation: Violation): string {
  if (violation.code === 'too-many-dice') {
    return `${capitalize(ROLES[violation.side])} lancia al massimo ${dice(violation.most)}.`;
  }
  if (violation.code !== 'too-few-armies') return explain(violation);
  const { side, armies: held, dice: rolled, needed } = violation;
  return `Con ${armies(held)} ${ROLES[side]} lancia al massimo ${dice(rolled - needed + held)}.`;
}
