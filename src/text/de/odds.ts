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
  SIDE_LABELS,
} from './wording.js';
import type { Plan } from '../../rules/check.js';
import { type BySide, type Losses, type Side, SIDES } from '../../rules/side.js';
import { lossesInShort } from './verdict.js';

export const oddsText = {
  oneRoll: (counts: BySide<number>) => `Ein Wurf: ${diceCovered(counts)}`,
  losses: lossesInShort,
  optionsLeftOut: 'Neuwurf per Karte und Kommandant sind in diesen Chancen nicht eingerechnet.',
  toTake: (territories: number) =>
    territories === 1
      ? 'Chance, das Gebiet zu erobern'
      : `Chance, ${allOf(territories)} Gebiete zu erobern`,
  countFirst: 'Zähle die Einheiten beider Seiten, dann siehst du die Chance auf eine Eroberung.',
  isOver:
    'Dieser Kampf ist vorbei. Füge ein Gebiet hinzu, dann siehst du die Chance für den nächsten.',
  summary: (plan: Plan, chance: string) => {
    const against = [plan.armies.defender, ...plan.onward].map(number).join(', dann ');
    const terms = termsOf(plan);
    return `Risiko, ${armies(plan.armies.attacker)} gegen ${against}: Die Chance des Angreifers, ${plan.onward.length > 0 ? 'alle Gebiete' : 'das Gebiet'} zu erobern, beträgt ${chance}${terms.length > 0 ? `, wenn ${and(terms)}` : ''}.`;
  },
  alreadyStopped: 'Der Angreifer hat sein Limit schon erreicht, also würde gar nicht gewürfelt.',
  assumes(plan: Plan) {
    const terms = termsOf(plan);
    const isRoute = plan.onward.length > 0;
    return [
      terms.length > 0
        ? `Das ist exakt für den Fall, dass ${isRoute ? 'im ersten Kampf ' : ''}${and(terms)}. Ansonsten nimmt jede Seite so viele Würfel, wie sie darf.`
        : 'Das ist exakt für den Fall, dass beide Seiten so viele Würfel nehmen, wie sie dürfen.',
      ...(isRoute ? ['Jedes Mal ziehen alle Einheiten bis auf eine weiter.'] : []),
      'Die Einheit, die zurückbleibt, ist mitgezählt.',
    ].join(' ');
  },
  nextRoll: 'Chancen beim nächsten Wurf',
  expected: ({ attacker, defender }: Losses) =>
    `Im Schnitt verliert der Angreifer ${decimal(attacker, 1)} Einheiten und der Verteidiger ${decimal(defender, 1)}.`,
  chart: 'Einheiten, die dem Sieger bleiben',
  ending: (winner: Side, chance: number) => `${ENDINGS[winner]}, ${percent(chance)}`,
  bin: (bin: Bin) =>
    `${ENDINGS[bin.winner]} mit ${bin.from === bin.to ? armies(bin.to) : `${number(bin.from)} bis ${armies(bin.to)}`}`,
  asTable: 'Das Diagramm als Tabelle',
  needed: (defenders: readonly number[]) =>
    `Nötige Einheiten gegen ${defenders.map(number).join(', dann ')}`,
  level: (chance: number) => `für ${wholePercent(chance)}`,
};

export const planText = {
  stopAt: 'Angriff stoppen bei',
  stopFewer: 'Bei einer Einheit weniger stoppen',
  stopMore: 'Bei einer Einheit mehr stoppen',
  noLimit: 'nie',
  stopRule: 'Bei so vielen Einheiten oder weniger endet dieser Angriff.',
  add: 'Weiteres Gebiet angreifen',
  field: (place: number) => `Einheiten in Gebiet ${place}`,
  remove: (place: number) => `Gebiet ${place} entfernen`,
  full: (most: number) => `Eine Route umfasst höchstens ${most} Gebiete.`,
};

export const routeText = {
  chart: 'Chance, das jeweilige Gebiet und alle davor zu erobern',
  leg: (place: number, defenders: number) => `${place}. Gegen ${number(defenders)}`,
  left: (middle: number, low: number, high: number) =>
    `Werden alle erobert, ${plural(middle, 'bleibt', 'bleiben')} am Ende etwa ${armies(middle)} übrig${low < high ? `, sehr wahrscheinlich ${number(low)} bis ${number(high)}` : ''}.`,
};

const allOf = (territories: number) => (territories === 2 ? 'beide' : `alle ${territories}`);

/** Subordinate clauses, to stand after "wenn" or "dass". */
function termsOf({ stopAt, dice: chosen }: Plan): string[] {
  return [
    ...SIDES.flatMap((side) =>
      chosen?.[side] ? `${ROLES[side]} höchstens ${dice(chosen[side])} nimmt` : [],
    ),
    ...(stopAt > 1 ? [`der Angreifer bei ${armies(stopAt)} oder weniger aufhört`] : []),
  ];
}

const ENDINGS: BySide<string> = {
  attacker: `${SIDE_LABELS.attacker} siegt`,
  defender: `${SIDE_LABELS.defender} hält stand`,
};
