import { armies, number, plural, SIDE_LABELS } from './wording.js';
import type { Die } from '../../rules/die.js';
import { highestFirst, loserOf, type Pair } from '../../rules/pair.js';
import type { ResolvedRoll } from '../../rules/roll.js';
import { SIDES, type BySide, type Losses } from '../../rules/side.js';
import { isStandard } from '../../rules/variant.js';
import { expertText } from './expert.js';
import { VARIANT_NAMES } from './variants.js';

const FORCES: BySide<string> = { attacker: 'The attacker', defender: 'The defender' };

export const SITS_OUT: string = 'sits out';

export function verdictOf(losses: Losses): string {
  return verdictLines(losses).join(' ') || 'Nobody loses an army.';
}

export function verdictLines(losses: Losses): string[] {
  return SIDES.filter((side) => losses[side] > 0).map(
    (side) => `${SIDE_LABELS[side]} loses ${armies(losses[side])}.`,
  );
}

/** For a button or a row of a list. */
export function lossesInShort({ attacker, defender }: Losses): string {
  if (attacker === defender) return attacker === 0 ? 'Nobody loses' : `Each side loses ${attacker}`;
  if (attacker === 0) return `Defender loses ${defender}`;
  return defender === 0
    ? `Attacker loses ${attacker}`
    : `Attacker loses ${attacker}, defender ${defender}`;
}

export function pairMark(pair: Pair): string {
  return pair.tie ? 'Tie' : `${pair[pair.winner].value} beats ${pair[loserOf(pair)].value}`;
}

export function facesRolled(faces: BySide<readonly (number | string)[]>): string {
  return `${faces.attacker.join(', ')} against ${faces.defender.join(', ')}`;
}

export function summaryOf({ faces, losses, variant, changed = [] }: ResolvedRoll): string {
  const game = isStandard(variant) ? 'Risk' : VARIANT_NAMES[variant];
  return [
    `${game}, attack ${faces.attacker.join(', ')} against defense ${faces.defender.join(', ')}: ${verdictOf(losses)}`,
    ...changed.map(expertText.change),
  ].join(' ');
}

export function reasonFor(roll: ResolvedRoll): string {
  const spare = SIDES.flatMap((side) => highestFirst(roll.dice[side]).slice(roll.pairs.length));
  const spareNote = plural(
    spare.length,
    `The ${spare[0]?.face} has no partner, and sits out.`,
    'The dice with no partner sit out.',
  );
  const told = roll.pairs.map((pair, rank) =>
    pairResult(pair, repeats(pair, roll.pairs[rank - 1])),
  );
  return [...told, ...(spare.length > 0 ? [spareNote] : [])].join(' ');
}

export function pairResult(pair: Pair, isRepeat = false): string {
  const { attacker, defender, winner, tie } = pair;
  const again = isRepeat ? ' again' : '';
  const sum =
    defender.value === defender.face ? '' : ` (${modification(defender.face, defender.value)})`;
  if (tie) {
    return `${FORCES[winner]} wins the ${attacker.value}–${defender.value} tie${again}${sum}.`;
  }
  return `${FORCES[winner]}’s ${valueOf(pair[winner])} beats ${valueOf(pair[loserOf(pair)])}${again}.`;
}

function repeats(pair: Pair, before: Pair | undefined): boolean {
  return SIDES.every(
    (side) => pair[side].value === before?.[side].value && pair[side].face === before[side].face,
  );
}

/** Such as "5 + 1 = 6". */
export function modification(face: number, value: number): string {
  return `${face} ${value > face ? '+' : '−'} ${Math.abs(value - face)} = ${value}`;
}

export function moveInRule(least: number, most: number): string {
  return least === most
    ? `The attacker must move in exactly ${armies(least)}.`
    : `The attacker must move in at least ${armies(least)}, and may move up to ${number(most)}.`;
}

function valueOf(die: Die): string {
  return die.value === die.face ? String(die.value) : `${die.value} (a changed ${die.face})`;
}
