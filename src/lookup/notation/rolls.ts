import { SIDES, bySide, type BySide } from '../../rules/side.js';
import type { Variant } from '../../rules/variant.js';
import type { RollReading } from '../reading.js';
import { facesOf } from './faces.js';
import type { Run, TwoRuns } from './runs.js';
import { attribute } from './sides.js';
import { throwsIn } from './throws.js';
import { hasKind, isNumeric, type Token } from './token.js';

/** The rolls in a text that plainly gives faces: a list of them, "a 6", a die glyph. */
export function readRolls(tokens: readonly Token[], variant: Variant): RollReading[] {
  return throwsIn(tokens, variant)
    .filter((runs) => runs.some(({ numbers }) => numbers.length > 1 || hasKind(numbers, 'faces')))
    .flatMap((runs) => rollsFrom(runs, tokens, variant));
}

/** The two runs as a roll, and the other way around too where the text leaves room for doubt. */
export function rollsFrom(
  runs: TwoRuns,
  tokens: readonly Token[],
  variant: Variant,
): RollReading[] {
  const { first, by } = attribute(runs, tokens);
  const [one, other] = [throwOf(runs, 0, tokens), throwOf(runs, 1, tokens)];
  const [attacker, defender] = first === 'attacker' ? [one, other] : [other, one];
  const roll = rollOf({ attacker, defender });
  const swapped = rollOf({ attacker: defender, defender: attacker });

  if (by === 'labels' || !fits(swapped, variant)) return [roll];
  if (fits(roll, variant)) return by === 'position' ? [roll] : [roll, swapped];
  return by === 'players' ? [swapped, roll] : [roll, swapped];
}

/** Whether each side may roll that many dice. */
export function fits(roll: RollReading, variant: Variant): boolean {
  return SIDES.every((side) => roll[side].length <= variant.mostDice[side]);
}

interface Throw {
  readonly faces: readonly number[];
  readonly announced: number | undefined;
}

function throwOf(runs: TwoRuns, place: 0 | 1, tokens: readonly Token[]): Throw {
  const { lead, numbers, tail }: Run = runs[place];
  const upFront = diceCountsIn(tokens.slice(0, tokens.findIndex(isNumeric)));
  const announced = upFront.length === 2 ? upFront[place] : diceCountsIn([...tail, ...lead]).at(-1);
  return { faces: facesOf(numbers), announced };
}

function diceCountsIn(tokens: readonly Token[]): number[] {
  return tokens.flatMap((token) =>
    token.kind === 'count' && token.unit === 'dice' ? token.value : [],
  );
}

function rollOf(throws: BySide<Throw>): RollReading {
  const roll = { kind: 'roll', ...bySide((side) => throws[side].faces) } as const;
  const differing = SIDES.flatMap((side) => {
    const { faces, announced = faces.length } = throws[side];
    return announced === faces.length ? [] : [[side, announced] as const];
  });
  return differing.length > 0 ? { ...roll, announced: Object.fromEntries(differing) } : roll;
}
