import { isFace } from '../../rules/die.js';
import { type BySide, SIDES } from '../../rules/side.js';
import type { Variant } from '../../rules/variant.js';
import type { FightReading } from '../reading.js';
import { has, rewritten, type Symbols } from './pattern.js';

export interface Numbers {
  /** Its symbol. The two sides' lists are `L0` and `L1`, and counts beside them `C0` and on. */
  readonly name: string;
  readonly values: readonly number[];
  readonly unit: 'faces' | 'armies' | 'dice' | 'route' | undefined;
}

const UNITS: Readonly<Record<string, Numbers['unit']>> = {
  f: 'faces',
  a: 'armies',
  d: 'dice',
  r: 'route',
};

/** Territories rarely hold more, so a larger number whose digits could be faces may well be dice. */
const MOST_USUAL_ARMIES = 40;
/** And none holds more than this. */
const MOST_LIKELY_ARMIES = 200;

/** Tells the two sides' lists from the counts of dice and armies beside them, and names them all. */
export function numbersIn(phrased: Symbols) {
  const marked = has(phrased, 'list ... list ... list')
    ? rewritten(phrased, [
        ['HAS {n} &(... throw)', 'HAS $1a'], // I have 8, and rolled 6 4
        ['&<(throw ...) HAS {n}', 'HAS $1a'],
        [
          '{2/3} &(word* {throw})',
          (count, next) => (next.split(',').length === Number(count) ? `${count}d` : count),
        ], // he used 2 and got 6 1
      ])
    : phrased;
  const all = [...marked.matchAll(/(?<= )(\d[\d,]*)([fadr]?)(?= )/g)].map(
    ([, list = '', mark = '']) => ({
      values: list.split(',').map(Number),
      unit: UNITS[mark],
    }),
  );
  const notDice = all.filter(({ unit }) => unit !== 'dice');
  const thrown = notDice.filter(({ unit }) => unit !== 'armies');
  const lists = thrown.length >= 2 ? thrown : notDice.length === 2 ? notDice : all;
  const counts = all.filter((it) => !lists.includes(it));
  const named = all.map((it) => ({
    ...it,
    name: lists.includes(it) ? `L${lists.indexOf(it)}` : `C${counts.indexOf(it)}`,
  }));
  const names = named.map(({ name }) => name);
  return {
    symbols: rewritten(marked, [['numbers', () => names.shift() ?? '']]),
    lists: named.filter(({ name }) => name.startsWith('L')),
    counts: named.filter(({ name }) => name.startsWith('C')),
  };
}

/** "641" is three dice. */
export function facesOf({ values }: Numbers): number[] {
  const digits = String(values[0]).split('').map(Number);
  return values.length === 1 && digits.length <= 3 && digits.every(isFace) ? digits : [...values];
}

/** What two lists may be, likeliest first. */
export function kindsOf(
  lists: BySide<Numbers>,
  symbols: Symbols,
  variant: Variant,
): FightReading['kind'][] {
  const { attacker, defender } = lists;
  const [lead = 0, target = 0] = [attacker.values[0], defender.values[0]];
  const units = [attacker.unit, defender.unit];
  const isRolled = has(symbols, 'ROLLED') || units.includes('faces');
  const isCounted = units.includes('armies') || has(symbols, 'ARMY/limit');
  const couldBeFaces = SIDES.every((side) => facesOf(lists[side]).every(isFace));
  const couldBeDice = lead <= variant.mostDice.attacker && target <= variant.mostDice.defender;
  const dice = couldBeDice ? (['dice'] as const) : [];

  if (units.includes('dice')) return ['dice'];

  // Several numbers against any.
  if (attacker.values.length > 1) {
    const isOdd =
      (units.includes('route') && !isRolled) ||
      (defender.values.length === 1 && !couldBeFaces && !isFace(target));
    return isOdd ? ['roll', 'battle'] : ['roll'];
  }

  // One against several.
  if (defender.unit === 'route') return isRolled ? ['roll', 'route'] : ['route'];
  if (defender.values.length > 1) {
    if (isRolled || (isFace(lead) && !isCounted)) return ['roll'];
    const couldBeRoll =
      defender.values.length <= variant.mostDice.defender && !isCounted && !has(symbols, 'ODDS');
    if (couldBeRoll && couldBeFaces && lead > MOST_USUAL_ARMIES) return ['roll'];
    return couldBeRoll && (couldBeFaces || lead < 10) ? ['route', 'roll'] : ['route'];
  }

  // One against one.
  const largest = Math.max(lead, target);
  if (isCounted) return ['battle'];
  if (units.includes('faces') && couldBeFaces) return ['roll'];
  if (has(symbols, 'ROLLED')) {
    return has(symbols, 'DICE/ODDS') ? [...dice, 'roll'] : ['roll', ...dice];
  }
  if (!couldBeFaces) return ['battle'];
  if (has(symbols, 'ODDS')) return [...dice, 'battle'];
  if (isFace(largest)) {
    if (has(symbols, 'WHOWINS')) return ['roll'];
    return has(symbols, 'GOT/DICE/ATTACKER/DEFENDER')
      ? ['roll', ...dice, 'battle']
      : [...dice, 'battle', 'roll'];
  }
  if (largest <= MOST_USUAL_ARMIES || has(symbols, 'HAS')) return ['battle'];
  return largest > MOST_LIKELY_ARMIES ? ['roll'] : ['roll', 'battle'];
}
