import type { Bin } from '../../odds/bins.js';
import {
  and,
  armies,
  dice,
  diceCovered,
  ROLES,
  number,
  decimal,
  percent,
  wholePercent,
  plural,
  withArticle,
} from './wording.js';
import type { Plan } from '../../rules/check.js';
import { type BySide, type Losses, type Side, SIDES } from '../../rules/side.js';
import { lossesInShort } from './verdict.js';

export const oddsText = {
  oneRoll: (counts: BySide<number>) => `Un lancio di ${diceCovered(counts)}`,
  losses: lossesInShort,
  optionsLeftOut: 'Queste probabilità non tengono conto del rilancio con carta né del comandante.',
  toTake: (territories: number) =>
    territories === 1
      ? 'di probabilità di conquistare il territorio'
      : `di probabilità di conquistare ${allOf(territories)} territori`,
  countFirst: 'Conta le armate di entrambi per vedere la probabilità di conquista.',
  isOver:
    'Questa battaglia è finita. Aggiungi un territorio per vedere che probabilità hai se prosegui.',
  summary: (plan: Plan, chance: string) => {
    const against = [plan.armies.defender, ...plan.onward].map(number).join(', poi ');
    const terms = termsOf(plan);
    return `Risk, ${armies(plan.armies.attacker)} contro ${against}${terms.length > 0 ? `, se ${and(terms)}` : ''}. Probabilità che l’attaccante ${plan.onward.length > 0 ? 'conquisti tutti i territori' : 'conquisti il territorio'}: ${chance}.`;
  },
  alreadyStopped:
    'L’attaccante è già al limite a cui fermarsi, quindi non si lancerebbe nessun dado.',
  assumes(plan: Plan) {
    const terms = termsOf(plan);
    const isRoute = plan.onward.length > 0;
    return [
      terms.length > 0
        ? `Il calcolo è esatto se ${isRoute ? 'nella prima battaglia ' : ''}${and(terms)}, e per il resto ciascuno lancia tutti i dadi che può.`
        : 'Il calcolo è esatto se entrambi lanciano tutti i dadi che possono.',
      ...(isRoute ? ['Ogni volta avanzano tutte le armate tranne una.'] : []),
      'I numeri comprendono l’armata che resta indietro.',
    ].join(' ');
  },
  nextRoll: 'Probabilità del prossimo lancio',
  expected: ({ attacker, defender }: Losses) =>
    `In media l’attaccante perde ${decimal(attacker, 1)} armate e il difensore ${decimal(defender, 1)}.`,
  chart: 'Armate che restano al vincitore',
  ending: (winner: Side, chance: number) => `${ENDINGS[winner]}, ${percent(chance)}`,
  bin: (bin: Bin) =>
    `${ENDINGS[bin.winner]} con ${bin.from === bin.to ? armies(bin.to) : `${number(bin.from)}–${armies(bin.to)}`}`,
  asTable: 'Il grafico come tabella',
  needed: (defenders: readonly number[]) =>
    `Armate necessarie contro ${defenders.map(number).join(', poi ')}`,
  level: (chance: number) => `per ${withArticle(wholePercent(chance))}`,
};

export const planText = {
  stopAt: 'Limite a cui fermarsi',
  stopFewer: 'Abbassa il limite di un’armata',
  stopMore: 'Alza il limite di un’armata',
  noLimit: 'nessuno',
  stopRule: 'Con queste armate, o meno, questo attacco si ferma.',
  add: 'Aggiungi un territorio da attaccare',
  field: (place: number) => `Armate sul territorio ${place}`,
  remove: (place: number) => `Togli il territorio ${place}`,
  full: (most: number) => `Un percorso può avere al massimo ${most} territori.`,
};

export const routeText = {
  chart: 'Probabilità di conquistare ogni territorio e tutti i precedenti',
  leg: (place: number, defenders: number) => `${place}. Difeso da ${number(defenders)}`,
  left: (middle: number, low: number, high: number) =>
    `Se cadono tutti, alla fine ${plural(middle, 'resta', 'restano')} circa ${armies(middle)}${low < high ? `, molto probabilmente tra ${number(low)} e ${number(high)}` : ''}.`,
};

const allOf = (territories: number) =>
  territories === 2 ? 'entrambi i' : `tutti e ${territories} i`;

/** Clauses to follow "se". */
function termsOf({ stopAt, dice: chosen }: Plan): string[] {
  return [
    ...SIDES.flatMap((side) =>
      chosen?.[side] ? `${ROLES[side]} lancia al massimo ${dice(chosen[side])}` : [],
    ),
    ...(stopAt > 1 ? [`l’attaccante si ferma a ${armies(stopAt)} o meno`] : []),
  ];
}

const ENDINGS: BySide<string> = {
  attacker: 'L’attaccante conquista',
  defender: 'Il difensore resiste',
};
