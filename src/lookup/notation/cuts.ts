import { isFace } from '../../rules/die.js';
import type { Variant } from '../../rules/variant.js';
import { facesOf } from './faces.js';
import type { NumberList, TwoLists } from './runs.js';
import type { Token } from './token.js';

/** Punctuation that parts two sides' numbers, the surest first. */
const DIVIDERS = [/[\n\r]/, /[;|)\]}>→]/, /\s[^\s&,]+\s/, /[/\\:–—]|\.\s/];

/** The ways in which one unbroken list may part into two sides, likeliest first. */
export function cutsOf(run: NumberList, { mostDice }: Variant): TwoLists[] {
  const numbers = run.numbers.length === 1 ? run.numbers.flatMap(unpackWholeRoll) : run.numbers;
  const gaps = numbers.slice(1).map(({ gap }) => gap.replace(/(?<=\S) +/g, ' '));
  const cuts = gaps.map((gap, index) => ({ gap, runs: cutAt({ ...run, numbers }, index + 1) }));

  // The gap between the sides is the one unlike the others, as in "6-4-1 6-2" and "6 4 1, 6 2".
  const distinct = cuts.filter(({ gap }) => gaps.indexOf(gap) === gaps.lastIndexOf(gap));
  const [divided] = DIVIDERS.flatMap((divider) => distinct.filter(({ gap }) => divider.test(gap)));
  if (divided) return [divided.runs];

  // Three faces or fewer are most likely one side's throw, with the other's still to be typed.
  const faces = facesOf(numbers);
  if (faces.length <= mostDice.attacker) return [];

  const legal = cuts.filter(
    ({ runs: [attack, defense] }) =>
      facesOf(attack.numbers).length <= mostDice.attacker &&
      facesOf(defense.numbers).length <= mostDice.defender,
  );
  const likeliest = [
    distinct.filter((cut) => legal.includes(cut)),
    distinct.filter(({ gap }) => !gap.includes('&')),
    faces.every(isFace) ? legal : [],
  ].find((choice) => choice.length > 0);
  return likeliest?.map(({ runs }) => runs) ?? [];
}

export function cutAt({ lead, numbers, tail }: NumberList, place: number): TwoLists {
  return [
    { lead, numbers: numbers.slice(0, place), tail: [] },
    { lead: [], numbers: numbers.slice(place), tail },
  ];
}

/** "64162". */
function unpackWholeRoll(token: Token): Token[] {
  if (!/^[1-6]{5,6}$/.test(token.text)) return [token];
  return facesOf([token]).map((value) => ({
    ...token,
    kind: 'number',
    value,
    text: `${value}`,
    gap: '',
  }));
}
