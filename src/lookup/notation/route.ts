import { isFace } from '../../rules/die.js';
import type { RouteReading } from '../reading.js';
import { has, is, isA, isQuantity, says, type Tokens, valueOf } from './tokens.js';

const THEN = 'then next followed afterwards after finally through thru';
const ARROW = /[>→]/;
const PLAIN = `${THEN} by that a an one with against vs versus into onto to on take attack attacking territory territories country
  countries route chain path row in stacks defenders defending held`;

/**
 * "20 vs 5 then 3 then 2": one force, and then two or more counts with no other force among them.
 * It `isSure` where the words or the numbers rule out a roll.
 */
export function readRoute(tokens: Tokens): { reading: RouteReading; isSure: boolean } | null {
  const places = tokens.flatMap((token, at) =>
    isA(token, 'number', 'armies') && valueOf(token) > 0 ? at : [],
  );
  const [first, second, ...rest] = places;
  if (first === undefined || second === undefined || rest.length === 0) return null;
  if (tokens.filter(isQuantity).length > places.length || has(tokens, 'dice')) return null;

  const link = tokens.slice(first + 1, second);
  const tail = tokens.slice(second + 1, (rest.at(-1) ?? 0) + 1);
  const isOpposed = has(link, 'versus', 'role') || says(link, 'through thru take');
  const isList = tail.every((token) => isA(token, 'number', 'armies', 'and') || is(token, PLAIN));
  const isNewBattle = has(tail, 'versus') && !says(tail, THEN);
  if (!isOpposed || !isList || isNewBattle || says(tokens, 'roll rolls rolled rolling threw')) {
    return null;
  }
  if (tail.some((token, at) => isA(token, 'versus') && isQuantity(tail[at - 1]))) return null;
  if (tokens.slice(0, first).some((token) => token.kind === 'role' && token.side === 'defender')) {
    return null;
  }

  const [attacker = 0, ...defenders] = places.map((at) => valueOf(tokens[at]));
  const saysSo =
    says(tokens.slice(first), `${THEN} route chain path`) ||
    tail.some(({ gap }) => ARROW.test(gap));
  // "65 vs 4 3" is a roll without its spaces, and the 7 of "7 vs 6 2" is likelier a slip.
  const couldBeDice = attacker < 10 || /^[1-6]{2,3}$/.test(String(attacker));
  const isSure =
    saysSo ||
    !couldBeDice ||
    (attacker > 6 &&
      (defenders.length > 3 || has(tokens, 'armies', 'odds') || !defenders.every(isFace)));
  return isSure || (attacker > 6 && attacker < 100)
    ? { reading: { kind: 'route', attacker, defenders }, isSure }
    : null;
}
