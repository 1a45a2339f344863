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
  const runsAt = (cut: number) => cutAt({ ...run, numbers }, cut + 1);
  const uses = new Map<string, number>();
  for (const gap of gaps) uses.set(gap, (uses.get(gap) ?? 0) + 1);
  // The gap between the sides is the one unlike the others, as in "6-4-1 6-2" and "6 4 1, 6 2".
  const distinct = gaps.flatMap((gap, cut) => (uses.get(gap) === 1 ? { gap, cut } : []));

  const [divided] = DIVIDERS.flatMap((divider) => distinct.filter(({ gap }) => divider.test(gap)));
  if (divided) return [runsAt(divided.cut)];

  // Three faces or fewer are most likely one side's throw, with the other's still to be typed.
  const faces = facesOf(numbers);
  if (faces.length <= mostDice.attacker) return [];

  const legal = [...gaps.slice(0, mostDice.attacker).keys()].filter((cut) => {
    const [attack, defense] = runsAt(cut);
    return (
      facesOf(attack.numbers).length <= mostDice.attacker &&
      facesOf(defense.numbers).length <= mostDice.defender
    );
  });
  const likeliest = [
    distinct.map(({ cut }) => cut).filter((cut) => legal.includes(cut)),
    distinct
      .filter(({ gap }) => !gap.includes('&'))
      .map(({ cut }) => cut)
      .slice(0, mostDice.attacker),
    faces.every(isFace) ? legal : [],
  ].find((choice) => choice.length > 0);
  return likeliest?.map(runsAt) ?? [];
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
