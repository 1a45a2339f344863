import { armies, number, ofSide, plural, ROLES, SIDE_LABELS } from './wording.js';
import type { Die } from '../../rules/die.js';
import { highestFirst, loserOf, type Pair } from '../../rules/pair.js';
import type { ResolvedRoll } from '../../rules/roll.js';
import { SIDES, type BySide, type Losses } from '../../rules/side.js';
import { isStandard } from '../../rules/variant.js';
import { expertText } from './expert.js';
import { VARIANT_NAMES } from './variants.js';

export const SITS_OUT: string = 'zählt nicht';

export function verdictOf(losses: Losses): string {
  return verdictLines(losses).join(' ') || 'Niemand verliert eine Einheit.';
}

export function verdictLines(losses: Losses): string[] {
  return SIDES.filter((side) => losses[side] > 0).map(
    (side) => `${SIDE_LABELS[side]} verliert ${armies(losses[side])}.`,
  );
}

/** For a button or a row of a list. */
export function lossesInShort({ attacker, defender }: Losses): string {
  if (attacker === defender) {
    return attacker === 0 ? 'Niemand verliert' : `Beide verlieren je ${attacker}`;
  }
  if (attacker === 0) return `Verteidiger verliert ${defender}`;
  return defender === 0
    ? `Angreifer verliert ${attacker}`
    : `Angreifer verliert ${attacker}, Verteidiger ${defender}`;
}

export function pairMark(pair: Pair): string {
  return pair.tie ? 'Gleich' : `${pair[pair.winner].value} schlägt ${pair[loserOf(pair)].value}`;
}

export function facesRolled(faces: BySide<readonly (number | string)[]>): string {
  return `${faces.attacker.join(', ')} gegen ${faces.defender.join(', ')}`;
}

export function summaryOf({ faces, losses, variant, changed = [] }: ResolvedRoll): string {
  const game = isStandard(variant) ? 'Risiko' : VARIANT_NAMES[variant];
  return [
    `${game}, Angriff ${faces.attacker.join(', ')} gegen Abwehr ${faces.defender.join(', ')}: ${verdictOf(losses)}`,
    ...changed.map(expertText.change),
  ].join(' ');
}

export function reasonFor(roll: ResolvedRoll): string {
  const spare = SIDES.flatMap((side) => highestFirst(roll.dice[side]).slice(roll.pairs.length));
  const spareNote = plural(
    spare.length,
    `Die ${spare[0]?.face} hat keinen Partner und zählt nicht.`,
    'Die Würfel ohne Partner zählen nicht.',
  );
  const told = roll.pairs.map((pair, rank) =>
    pairResult(pair, repeats(pair, roll.pairs[rank - 1])),
  );
  return [...told, ...(spare.length > 0 ? [spareNote] : [])].join(' ');
}

export function pairResult(pair: Pair, isRepeat = false): string {
  const { attacker, defender, winner, tie } = pair;
  const again = isRepeat ? ' wieder' : '';
  const sum =
    defender.value === defender.face ? '' : ` (${modification(defender.face, defender.value)})`;
  if (tie) {
    return `Beim Gleichstand ${attacker.value}:${defender.value}${sum} gewinnt${again} ${ROLES[winner]}.`;
  }
  return `Die ${valueOf(pair[winner])} ${ofSide(winner)} schlägt${again} die ${valueOf(pair[loserOf(pair)])}.`;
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
    ? `Der Angreifer muss genau ${armies(least)} nachziehen.`
    : `Der Angreifer muss ${number(least)} bis ${armies(most)} nachziehen.`;
}

function valueOf(die: Die): string {
  return die.value === die.face ? String(die.value) : `${die.value} (gewürfelt: ${die.face})`;
}
