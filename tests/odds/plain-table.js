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
      ways.map((count) => count / 6 ** (attack + defense)),
    );
  }
  return counted.get(key);
}

/** Battle odds from a table over every pair of army counts. It shares no code with the product. */
export function plainBattle({ attacker, defender, stopAt = 1, variant = 'classic' }) {
  const mostDefense = mostDefenseDice(variant);
  const rolls = [1, 2, 3].map((attack) =>
    Array.from({ length: mostDefense }, (_, index) => plainRoll(attack, index + 1, variant)),
  );
  const row = defender + 1;
  const table = new Float64Array((attacker + 1) * row);
  table[attacker * row + defender] = 1;
  const outcomes = [];
  for (let a = attacker; a >= 1; a--) {
    for (let d = defender; d >= 0; d--) {
      const probability = table[a * row + d];
      if (probability === 0) continue;
      if (d === 0 || a <= stopAt) {
        outcomes.push({ attacker: a, defender: d, probability });
        continue;
      }
      const roll = rolls[Math.min(3, a - 1) - 1][Math.min(mostDefense, d) - 1];
      const pairs = roll.length - 1;
      for (let lost = 0; lost <= pairs; lost++) {
        table[(a - lost) * row + d - (pairs - lost)] += probability * roll[lost];
      }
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
