import { lossesByTheBook, everyThrow, mostDefenseDice } from '../rules/by-the-book.js';

const counted = new Map();

/** The chance of each number of attacker losses, from every way that the dice can land. */
export function plainRoll(attack, defense, variant) {
  const key = [attack, defense, variant].join();
  if (!counted.has(key)) {
    const ways = Array(Math.min(attack, defense) + 1).fill(0);
    for (const attacker of everyThrow(attack)) {
      for (const defender of everyThrow(defense)) {
        ways[lossesByTheBook(attacker, defender, variant).attacker]++;
      }
    }
    counted.set(
      key,
      Float64Array.from(ways, (count) => count / 6 ** (attack + defense)),
    );
  }
  return counted.get(key);
}

/** Battle odds from a table over every pair of army counts. It shares no code with the product. */
export function plainBattle({
  attacker,
  defender,
  stopAt = 1,
  variant = 'classic',
  dice: most = {},
}) {
  const row = defender + 1;
  const table = new Float64Array((attacker + 1) * row);
  table[attacker * row + defender] = 1;
  const rolls = [1, 2, 3].map((attack) =>
    [1, 2, 3]
      .slice(0, most.defender ?? mostDefenseDice(variant))
      .map((dice) => plainRoll(attack, dice, variant)),
  );
  for (let a = attacker; a > stopAt; a--) {
    rollFromRow(table, a * row, row, rolls[Math.min(most.attacker ?? 3, a - 1) - 1]);
  }

  const outcomes = [];
  for (let a = 1; a <= attacker; a++) {
    for (let d = a <= stopAt ? defender : 0; d >= 0; d--) {
      const probability = table[a * row + d];
      if (probability > 0) outcomes.push({ attacker: a, defender: d, probability });
    }
  }
  let win = 0;
  const expectedLosses = { attacker: 0, defender: 0 };
  for (const end of outcomes) {
    if (end.defender === 0) win += end.probability;
    expectedLosses.attacker += (attacker - end.attacker) * end.probability;
    expectedLosses.defender += (defender - end.defender) * end.probability;
  }
  return { win, expectedLosses, outcomes };
}

/** Written out for each number of pairs: a loop there would make the benchmark's rival slow. */
function rollFromRow(table, start, row, rollsByDefense) {
  const oneMoreLost = row - 1;
  for (let dice = rollsByDefense.length; dice >= 1; dice--) {
    const roll = rollsByDefense[dice - 1];
    const pairs = roll.length - 1;
    const none = roll[0];
    const one = roll[1];
    const two = pairs >= 2 ? roll[2] : 0;
    const three = pairs >= 3 ? roll[3] : 0;
    const most = dice === rollsByDefense.length ? row - 1 : Math.min(dice, row - 1);
    for (let cell = start + most; cell >= start + dice; cell--) {
      const probability = table[cell];
      if (probability === 0) continue;
      const swept = cell - pairs;
      table[swept] += probability * none;
      table[swept - oneMoreLost] += probability * one;
      if (pairs >= 2) table[swept - 2 * oneMoreLost] += probability * two;
      if (pairs >= 3) table[swept - 3 * oneMoreLost] += probability * three;
    }
  }
}

/** A route, from one plain battle for each stack that could reach each territory. */
export function plainRoute({ attacker, defenders, variant, ...first }) {
  let left = [...Array(attacker + 1).fill(0), 1];
  const wins = defenders.map((defender, leg) => {
    const stacks = left.slice(1);
    left = Array(attacker + 1).fill(0);
    stacks.forEach((chance, stack) => {
      if (chance === 0 || stack < 2) return;
      for (const end of plainBattle({ attacker: stack, defender, variant, ...(leg === 0 && first) })
        .outcomes) {
        if (end.defender === 0) left[end.attacker] += chance * end.probability;
      }
    });
    return left.reduce((sum, chance) => sum + chance);
  });
  return { wins, left };
}
