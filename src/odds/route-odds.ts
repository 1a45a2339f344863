import { armiesToRoll, countTo, diceAllowed } from '../rules/armies.js';
import { checkRoute, type LegalRoute } from '../rules/check.js';
import { type VariantId, VARIANTS } from '../rules/variant.js';
import type { Result } from '../rules/violation.js';
import { chanceOf } from './outcome.js';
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
  /** The armies left after the last capture, before any move in, fewest first. Their chances add up to `win`. */
  readonly outcomes: readonly { readonly attacker: number; readonly probability: number }[];
}

/** A chance below this is dropped from either end of a spread. All of them stay far inside the error of 1e-9. */
const UNLIKELY = 1e-15;

/** The odds of taking territories one after another, moving all but one army on each time. */
export function routeOdds(input: RouteInput): Result<RouteOdds> {
  const checked = checkRoute(input);
  return checked.ok ? { ok: true, ...oddsOfRoute(checked) } : checked;
}

/** The same, for a route known to be legal. `stopAt` holds for its first battle only. */
export function oddsOfRoute({ attacker, defenders, variant }: LegalRoute, stopAt = 1): RouteOdds {
  let stacks: Spread = new Spread(attacker).with(attacker);
  const legs = defenders.map((defender, leg) => {
    if (leg > 0) stacks = stacks.movedOn();
    stacks = capture(stacks, defender, leg === 0 ? stopAt : 1, variant);
    return { defender, win: chanceOf(stacks.outcomes()) };
  });
  return { win: legs.at(-1)?.win ?? 0, legs, outcomes: stacks.outcomes() };
}

/**
 * Carries every size of stack through one battle at once. The table has a spread of attackers for
 * each count of defenders, and a roll leads only a few counts down, so only those are kept.
 */
function capture(stacks: Spread, defenders: number, stopAt: number, id: VariantId): Spread {
  const variant = VARIANTS[id];
  const fullFrom = Math.max(stopAt + 1, armiesToRoll('attacker', variant.mostDice.attacker));
  const below = countTo(variant.mostDice.defender).map(() => new Spread(stacks.high));
  let here = stacks;

  for (let left = defenders; left > 0; left--) {
    const defender = diceAllowed('defender', left, variant);
    const rollFrom = (least: number, most: number) =>
      roll(
        here,
        below,
        least,
        most,
        oddsOfRoll({ attacker: diceAllowed('attacker', least, variant), defender }, id),
      );

    here.trim();
    rollFrom(fullFrom, here.high);
    for (let short = fullFrom - 1; short > stopAt && short >= here.low; short--) {
      rollFrom(short, short);
    }
    below.push(here.clear());
    here = below.shift() ?? here;
  }
  return here;
}

/** Rolls from the stacks of `least` to `most` armies. `below[0]` has one defender fewer. */
function roll(
  here: Spread,
  below: readonly Spread[],
  least: number,
  most: number,
  { total, outcomes }: RollOdds,
) {
  // A roll that the attacker loses outright is followed by another here, so it goes first.
  for (const { losses, ways } of outcomes.toReversed()) {
    (below[losses.defender - 1] ?? here).add(here, least, most, losses.attacker, ways / total);
  }
}

/** The chance of each count of attacking armies. None lies outside `low` to `high`. */
class Spread {
  low = Infinity;
  high = 0;
  private readonly chances: Float64Array;

  constructor(mostArmies: number) {
    this.chances = new Float64Array(mostArmies + 1);
  }

  with(certain: number): this {
    this.chances[certain] = 1;
    this.low = this.high = certain;
    return this;
  }

  /** Adds a `share` of each chance in `from`, with `lost` armies fewer. `from` may be this one. */
  add(from: Spread, least: number, most: number, lost: number, share: number) {
    const [source, target] = [from.chances, this.chances];
    const top = Math.min(most, from.high);
    const bottom = Math.max(least, from.low);
    let armies = top;
    for (; armies >= bottom; armies--) {
      target[armies - lost] = (target[armies - lost] ?? 0) + (source[armies] ?? 0) * share;
    }
    // Added to itself, a spread runs on below its old end until it fades.
    for (let last = armies - lost + 1; from === this && armies >= Math.max(least, last); armies--) {
      const chance = (source[armies] ?? 0) * share;
      target[armies - lost] = (target[armies - lost] ?? 0) + chance;
      if (chance > UNLIKELY) last = armies - lost;
    }
    if (armies >= top) return;
    this.low = Math.min(this.low, armies + 1 - lost);
    this.high = Math.max(this.high, top - lost);
  }

  /** One army stays behind. */
  movedOn(): Spread {
    const next = new Spread(this.high);
    next.add(this, 2, this.high, 1, 1);
    return next;
  }

  trim() {
    const { chances } = this;
    while (this.low <= this.high && (chances[this.low] ?? 0) < UNLIKELY) chances[this.low++] = 0;
    while (this.low <= this.high && (chances[this.high] ?? 0) < UNLIKELY) chances[this.high--] = 0;
  }

  clear(): this {
    this.chances.fill(0, this.low, this.high + 1);
    [this.low, this.high] = [Infinity, 0];
    return this;
  }

  outcomes(): RouteOdds['outcomes'] {
    return Array.from(this.chances.subarray(this.low, this.high + 1), (probability, at) => ({
      attacker: this.low + at,
      probability,
    })).filter(({ probability }) => probability > 0);
  }
}
