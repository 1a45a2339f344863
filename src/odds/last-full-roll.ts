/** A long battle's first chances would underflow, so values are scaled by exact powers of two. */
const RESCALE_BITS = 64;
const RESCALE = 2 ** RESCALE_BITS;

/**
 * The chance of each position from which one more roll could cost a side more than its `spare`
 * armies, and so end its full dice. `roll()` advances by one roll.
 *
 * After n rolls, the chance that its opponent has lost i armies is the coefficient of xⁱ in P(x)ⁿ,
 * where P holds the chances of one roll. Only a few neighboring coefficients are such positions,
 * and each follows from the few before it, so the rest of the power is never worked out.
 */
export class LastFullRoll {
  /** The opponent's losses where the side has lost exactly its spare armies. It may start negative. */
  opponentLost: number;
  private rolls: number;
  private readonly pairs: number;
  private readonly oneRoll: readonly number[];
  /** Coefficients from `opponentLost` on: one for each pair, and room for as many again. */
  private readonly scaled: Float64Array;
  private exponent: number;
  private scale: number;

  /** `oneRoll[i]` is the chance that a roll costs the opponent i armies. */
  constructor(oneRoll: readonly number[], spare: number) {
    this.oneRoll = oneRoll;
    this.pairs = oneRoll.length - 1;
    this.rolls = Math.floor(spare / this.pairs);
    this.opponentLost = this.rolls * this.pairs - spare;
    this.scaled = new Float64Array(2 * this.pairs);

    // The quickest way to use up the spare armies is to lose every pair.
    const bits = this.rolls * Math.log2(oneRoll[0] ?? 0);
    this.exponent = Math.round(bits);
    this.scale = 2 ** this.exponent;
    const left = spare % this.pairs;
    this.scaled[left] = 2 ** (bits - this.exponent);
    this.extend(left + 1, this.pairs);
  }

  /** The chance that the side has `left` of its spare armies, fewer than there are pairs. */
  chanceWith(left: number): number {
    return (this.scaled[left] ?? 0) * this.scale;
  }

  roll(): void {
    const { scaled, oneRoll, pairs } = this;
    this.extend(pairs, 2 * pairs);
    for (let at = 0; at < pairs; at++) {
      let sum = 0;
      for (let lost = 0; lost <= pairs; lost++) {
        sum += (oneRoll[lost] ?? 0) * (scaled[at + pairs - lost] ?? 0);
      }
      scaled[at] = sum;
    }
    this.rolls++;
    this.opponentLost += pairs;
    if ((scaled[0] ?? 0) > RESCALE) this.rescale();
  }

  /**
   * J. C. P. Miller's recurrence for a power of a polynomial, from P·(Pⁿ)′ = n·P′·Pⁿ. Along a whole
   * power it would magnify rounding errors; here a roll damps them after every few terms.
   */
  private extend(from: number, to: number): void {
    const { scaled, oneRoll, pairs, rolls } = this;
    for (let at = from; at < to; at++) {
      const degree = this.opponentLost + at;
      let sum = 0;
      for (let back = Math.min(pairs, at); back >= 1; back--) {
        sum += ((rolls + 1) * back - degree) * (oneRoll[back] ?? 0) * (scaled[at - back] ?? 0);
      }
      // Past the last coefficient the terms cancel, but only up to rounding.
      scaled[at] = degree > rolls * pairs ? 0 : sum / (degree * (oneRoll[0] ?? 0));
    }
  }

  private rescale(): void {
    this.scaled.set(this.scaled.map((value) => value / RESCALE));
    this.exponent += RESCALE_BITS;
    this.scale = 2 ** this.exponent;
  }
}
