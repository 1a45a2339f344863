import { armies, number, plural, ROLES, OF_ROLES, withArticle } from './wording.js';
import { capitalize } from '../formats.js';
import type { Die } from '../../rules/die.js';
import { highestFirst, loserOf, type Pair } from '../../rules/pair.js';
import type { ResolvedRoll } from '../../rules/roll.js';
import { SIDES, type BySide, type Losses } from '../../rules/side.js';
import { isStandard } from '../../rules/variant.js';
import { expertText } from './expert.js';
import { VARIANT_NAMES } from './variants.js';

const FORCES: BySide<string> = { attacker: 'L’attaccante', defender: 'Il difensore' };

export const SITS_OUT: string = 'non conta';

export function verdictOf(losses: Losses): string {
  return verdictLines(losses).join(' ') || 'Nessuno perde armate.';
}

export function verdictLines(losses: Losses): string[] {
  return SIDES.filter((side) => losses[side] > 0).map(
    (side) => `${FORCES[side]} perde ${armies(losses[side])}.`,
  );
}

/** For a button or a row of a list. */
export function lossesInShort({ attacker, defender }: Losses): string {
  if (attacker === defender) {
    return attacker === 0 ? 'Nessuna perdita' : `Ciascuno perde ${attacker}`;
  }
  if (attacker === 0) return `Il difensore perde ${defender}`;
  return defender === 0
    ? `L’attaccante perde ${attacker}`
    : `L’attaccante perde ${attacker}, il difensore ${defender}`;
}

/** A tie's mark is drawn in a small pill, where "Pareggio" does not fit. */
export function pairMark(pair: Pair): string {
  return pair.tie ? 'Pari' : `${pair[pair.winner].value} batte ${pair[loserOf(pair)].value}`;
}

export function facesRolled(faces: BySide<readonly (number | string)[]>): string {
  return `${faces.attacker.join(', ')} contro ${faces.defender.join(', ')}`;
}

export function summaryOf({ faces, losses, variant, changed = [] }: ResolvedRoll): string {
  const game = isStandard(variant) ? 'Risk' : VARIANT_NAMES[variant];
  return [
    `${game}, attacco ${faces.attacker.join(', ')} contro difesa ${faces.defender.join(', ')}. ${verdictOf(losses)}`,
    ...changed.map(expertText.change),
  ].join(' ');
}

export function reasonFor(roll: ResolvedRoll): string {
  const spare = SIDES.flatMap((side) => highestFirst(roll.dice[side]).slice(roll.pairs.length));
  const spareNote = plural(
    spare.length,
    `${capitalize(withArticle(spare[0]?.face ?? ''))} è senza avversario e non conta.`,
    'I dadi senza avversario non contano.',
  );
  const told = roll.pairs.map((pair, rank) =>
    pairResult(pair, repeats(pair, roll.pairs[rank - 1])),
  );
  return [...told, ...(spare.length > 0 ? [spareNote] : [])].join(' ');
}

export function pairResult(pair: Pair, isRepeat = false): string {
  const { attacker, defender, winner, tie } = pair;
  const again = isRepeat ? ' di nuovo' : '';
  const sum =
    defender.value === defender.face ? '' : ` (${modification(defender.face, defender.value)})`;
  if (tie) {
    return `Pareggio ${attacker.value}–${defender.value}${sum}: vince${again} ${ROLES[winner]}.`;
  }
  const [won, lost] = [pair[winner], pair[loserOf(pair)]];
  return `${capitalize(withArticle(won.value))} ${OF_ROLES[winner]}${changeTo(won)} batte${again} ${withArticle(lost.value)}${changeTo(lost)}.`;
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
    ? `L’attaccante deve spostare esattamente ${armies(least)}.`
    : `L’attaccante deve spostare da ${number(least)} a ${armies(most)}.`;
}

function changeTo(die: Die): string {
  return die.value === die.face ? '' : ` (un ${die.face} modificato)`;
}
