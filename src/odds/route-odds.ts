import { countTo, diceAllowed, capDice } from '../rules/armies.js';
import {
  checkRoute,
  type LegalBattle,
  type LegalRoute,
  type Plan,
  type Terms,
} from '../rules/check.js';
import type { VariantId } from '../rules/variant.js';
import type { Result } from '../rules/violation.js';
import { oddsOfBattle } from './battle-odds.js';
import { leastForFullDice } from './full-dice.js';
import { oddsOfRoll, type RollOdds } from './roll-odds.js';

export interface RouteInput {
  /** All the armies on the first attacking territory, the one that stays behind included. */
  readonly attacker: number;
  /** The armies on each territory to take, in order. */
  readonly defenders: readonly number[];
  /** Classic when left out. */
  readonly variant?: VariantId;
}

export interface RouteOdds {
  /** The chance of taking every territory. */
  readonly win: number;
  /** A leg's `win` is the chance that it and all before it are taken. */
  readonly legs: readonly { readonly defender: number; readonly win: number }[];
  /** Armies left at the last capture, before moving in, fewest first. The chances sum to `win`. */
  readonly outcomes: readonly { readonly attacker: number; readonly probability: number }[];
}

/** Smaller chances are trimmed from the ends of a `Spread`. The total error stays below 1e-9. */
const UNLIKELY = 1e-15;

/** The odds of taking territories one after another, moving all but one army on each time. */
export function routeOdds(input: RouteInput): Result<RouteOdds> {
  const checked = checkRoute(input);
  return checked.ok ? { ok: true, ...oddsOfRoute(checked) } : checked;
}

/** Like `routeOdds`, for a legal route. `stopAt` and `dice` apply to the first battle only. */
export function oddsOfRoute({
  attacker,
  defenders,
  variant,
  stopAt = 1,
  dice,
}: LegalRoute & Partial<Terms>): RouteOdds {
  let stacks: Spread = new Spread(attacker).with(attacker);
  const legs = defenders.map((defender, leg) => {
    // One army stays behind.
    if (leg > 0) stacks = new Spread(stacks.high).add(stacks, 1, 1);
    stacks.trim();
    const battle = {
      armies: { attacker: stacks.low, defender },
      ...(leg === 0 ? { stopAt, dice } : { stopAt: 1 }),
      variant,
    };
    stacks = captureWithPlenty(stacks, battle) ?? capture(stacks, battle);
    return { defender, win: stacks.total() };
  });
  return { win: legs.at(-1)?.win ?? 0, legs, outcomes: stacks.outcomes() };
}

export function routeOf({ armies, onward, ...terms }: Plan): LegalRoute & Terms {
  return { ...terms, attacker: armies.attacker, defenders: [armies.defender, ...onward] };
}

/**
 * A shortcut: if even the smallest stack keeps its full dice to the end, all stacks have the same
 * losses. `null` if it does not.
 */
function captureWithPlenty(stacks: Spread, smallest: LegalBattle): Spread | null {
  if (stacks.low > stacks.high) return stacks;
  const ends = oddsOfBattle(smallest).outcomes.filter(({ probability }) => probability >= UNLIKELY);
  const fullFrom = leastForFullDice(smallest).attacker;
  if (ends.some(({ attacker }) => attacker < fullFrom)) return null;
  const left = new Spread(stacks.high);
  for (const { attacker, probability } of ends) {
    left.add(stacks, stacks.low - attacker, probability);
  }
  return left;
}

/**
 * Carries every size of stack through one battle at once. The table has a spread of attackers for
 * each count of defenders, and a roll leads only a few counts down, so only those are kept.
 */
function capture(stacks: Spread, battle: LegalBattle): Spread {
  const {
    armies: { defender: defenders },
    stopAt,
    variant: id,
  } = battle;
  const variant = capDice(id, battle.dice);
  const { mostDice } = variant;
  const fullFrom = leastForFullDice(battle).attacker;
  const shares = countTo(mostDice.attacker).map((attacker) =>
    countTo(mostDice.defender).map((defender) => sharesOf(oddsOfRoll({ attacker, defender }, id))),
  );
  const below = countTo(mostDice.defender).map(() => new Spread(stacks.high));
  let here = stacks;

  for (let left = defenders; left > 0; left--) {
    const defense = diceAllowed('defender', left, variant);
    const sharesAt = (armies: number) =>
      shares[diceAllowed('attacker', armies, variant) - 1]?.[defense - 1] ?? [];
    here.trim();
    here.roll(fullFrom, here.high, sharesAt(fullFrom), below);
    for (let short = fullFrom - 1; short > stopAt && short >= here.low; short--) {
      here.roll(short, short, sharesAt(short), below);
    }
    below.push(here.clear());
    here = below.shift() ?? here;
  }
  return here;
}

/** The chance that a roll costs the defender no army, one army, and so on. */
function sharesOf({ total, outcomes }: RollOdds): number[] {
  return outcomes.map(({ ways }) => ways / total).reverse();
}

/** The chance of each count of attacking armies. None lies outside `low` to `high`. */
class Spread {
  low: number;
  high = 0;
  private readonly chances: Float64Array;

  constructor(mostArmies: number) {
    this.chances = new Float64Array(mostArmies + 1);
    this.low = this.chances.length;
  }

  with(certain: number): this {
    this.chances[certain] = 1;
    this.low = this.high = certain;
    return this;
  }

  /**
   * Rolls from each stack of `least` to `most` armies. `below[0]` has one defender fewer. A roll that
   * the attacker loses outright leads to a smaller stack here, which is rolled from in its turn.
   */
  roll(least: number, most: number, shares: readonly number[], below: readonly Spread[]) {
    const pairs = shares.length - 1;
    const [none = 0, one = 0, two = 0, three = 0] = shares;
    const here = this.chances;
    const [first = here, second = here, third = here] = below.map(({ chances }) => chances);
    const top = Math.min(most, this.high);
    let last = this.low;
    let armies = top;
    for (; armies >= least && armies >= last; armies--) {
      const chance = here[armies] ?? 0;
      const left = armies - pairs;
      here[left] = (here[left] ?? 0) + chance * none;
      first[left + 1] = (first[left + 1] ?? 0) + chance * one;
      if (pairs > 1) second[left + 2] = (second[left + 2] ?? 0) + chance * two;
      if (pairs > 2) third[left + 3] = (third[left + 3] ?? 0) + chance * three;
      if (left < last && chance > UNLIKELY) last = left;
    }
    if (armies >= top) return;
    [this, ...below].slice(0, pairs + 1).forEach((spread, won) => {
      spread.low = Math.min(spread.low, armies + 1 - pairs + won);
      spread.high = Math.max(spread.high, top - pairs + won);
    });
  }

  /** Adds a `share` of each chance in `from`, with `lost` armies fewer. */
  add({ chances: source, low, high }: Spread, lost: number, share: number): this {
    if (low > high) return this;
    const { chances } = this;
    for (let armies = low; armies <= high; armies++) {
      chances[armies - lost] = (chances[armies - lost] ?? 0) + (source[armies] ?? 0) * share;
    }
    this.low = Math.min(this.low, low - lost);
    this.high = Math.max(this.high, high - lost);
    return this;
  }

  trim() {
    const { chances } = this;
    while (this.low <= this.high && (chances[this.low] ?? 0) < UNLIKELY) chances[this.low++] = 0;
    while (this.low <= this.high && (chances[this.high] ?? 0) < UNLIKELY) chances[this.high--] = 0;
  }

  clear(): this {
    this.chances.fill(0, this.low, this.high + 1);
    this.low = this.chances.length;
    this.high = 0;
    return this;
  }

  total(): number {
    return Math.min(
      1,
      this.chances.subarray(this.low, this.high + 1).reduce((sum, chance) => sum + chance, 0),
    );
  }

  outcomes(): RouteOdds['outcomes'] {
    return Array.from(this.chances.subarray(this.low, this.high + 1), (probability, at) => ({
      attacker: this.low + at,
      probability,
    })).filter(({ probability }) => probability > 0);
  }
}
