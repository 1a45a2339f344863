import { SIDES, bySide, opponentOf, type BySide, type Side } from '../../rules/side.js';
import type { Variant } from '../../rules/variant.js';
import type { CountedRoll, RollReading } from '../reading.js';
import { armiesBeside } from './armies.js';
import { facesOf } from './faces.js';
import type { NumberList, TwoLists } from './runs.js';
import { attributionOf } from './sides.js';
import { throwsIn } from './throws.js';
import { hasCue, hasKind, isNumeric, type Token } from './token.js';

/** The rolls in a text that plainly gives faces: a list of them, "a 6", a die glyph. */
export function readRolls(tokens: readonly Token[], variant: Variant): CountedRoll[] {
  return throwsIn(tokens, variant)
    .filter((runs) => runs.some(listsFaces) || areRolledBesideCounts(runs, tokens))
    .flatMap((runs) => rollsFrom(runs, tokens, variant));
}

function listsFaces({ numbers }: NumberList): boolean {
  return numbers.length > 1 || hasKind(numbers, 'faces');
}

/** In "I have 2 armies and rolled 6 vs 4" the armies are told, so 6 and 4 are faces. */
function areRolledBesideCounts(runs: TwoLists, tokens: readonly Token[]): boolean {
  const hasCounts =
    tokens.filter(isNumeric).length > 2 ||
    tokens.some((token) => token.kind === 'count' && token.unit === 'armies');
  return (
    hasCounts && hasCue(runs[0].lead.slice(-1), 'rolled') && runs[0].lead.at(-1)?.text !== 'got'
  );
}

/** The two runs as a roll, and the other way around too where the text leaves room for doubt. */
export function rollsFrom(
  runs: TwoLists,
  tokens: readonly Token[],
  variant: Variant,
): CountedRoll[] {
  const { first, by } = attributionOf(runs, tokens);
  const rollLedBy = (leader: Side): CountedRoll => {
    const places = bySide((side) => (side === leader ? 0 : 1));
    return {
      ...rollOf(bySide((side) => throwOf(runs, places[side], tokens))),
      ...armiesBeside(
        bySide((side) => runs[places[side]]),
        tokens,
      ),
    };
  };
  const [roll, swapped] = [rollLedBy(first), rollLedBy(opponentOf(first))];

  if (by === 'labels' || !fits(swapped, variant)) return [roll];
  if (fits(roll, variant)) return by === 'position' ? [roll] : [roll, swapped];
  return by === 'players' ? [swapped, roll] : [roll, swapped];
}

/** Whether each side may roll that many dice. */
export function fits(roll: RollReading, variant: Variant): boolean {
  return SIDES.every((side) => roll[side].length <= variant.mostDice[side]);
}

interface SideDice {
  readonly faces: readonly number[];
  readonly announced: number | undefined;
}

function throwOf(runs: TwoLists, place: 0 | 1, tokens: readonly Token[]): SideDice {
  const { lead, numbers, tail }: NumberList = runs[place];
  const upFront = diceCountsIn(tokens.slice(0, tokens.findIndex(isNumeric)));
  const announced = upFront.length === 2 ? upFront[place] : diceCountsIn([...tail, ...lead]).at(-1);
  return { faces: facesOf(numbers), announced };
}

function diceCountsIn(tokens: readonly Token[]): number[] {
  return tokens.flatMap((token) =>
    token.kind === 'count' && token.unit === 'dice' ? token.value : [],
  );
}

function rollOf(throws: BySide<SideDice>): RollReading {
  const roll = { kind: 'roll', ...bySide((side) => throws[side].faces) } as const;
  const differing = SIDES.flatMap((side) => {
    const { faces, announced = faces.length } = throws[side];
    return announced === faces.length ? [] : [[side, announced] as const];
  });
  return differing.length > 0 ? { ...roll, announced: Object.fromEntries(differing) } : roll;
}
