import type { RollOdds } from './roll-odds.js';

/** A chance below this is dropped. Even a million of them stay far inside the error of 1e-9. */
export const NEGLIGIBLE = 1e-18;

/** No roll has more pairs than this, in any variant. */
export const MOST_PAIRS = 3;

/**
 * The chance of each number of attacker losses after a run of like rolls. Only the band from
 * `fewest` to `most` is worked on: it grows with the square root of the rolls.
 */
export class LossBand {
  fewest = 0;
  most = 0;
  private readonly chances: Float64Array;
  private readonly oneRoll = new Float64Array(MOST_PAIRS + 1);

  constructor({ total, outcomes }: RollOdds, rolls: number, mostLosses: number) {
    for (const { losses, ways } of outcomes) this.oneRoll[losses.attacker] = ways / total;
    this.chances = new Float64Array(mostLosses + MOST_PAIRS + 1);
    this.chances[0] = 1;
    this.skipAhead(rolls);
  }

  get isEmpty(): boolean {
    return this.fewest > this.most;
  }

  takeFewest(): number {
    return this.take(this.fewest++);
  }

  takeMost(): number {
    return this.take(this.most--);
  }

  roll(): void {
    const { chances, oneRoll, fewest } = this;
    const loseNone = oneRoll[0] ?? 0;
    const loseOne = oneRoll[1] ?? 0;
    const loseTwo = oneRoll[2] ?? 0;
    const loseThree = oneRoll[3] ?? 0;
    const most = (this.most += MOST_PAIRS);
    // The hot loop: carrying the last three values along lets it work in place, in one pass.
    let oneBack = 0;
    let twoBack = 0;
    let threeBack = 0;
    for (let lost = fewest; lost <= most; lost++) {
      const here = chances[lost] ?? 0;
      chances[lost] =
        here * loseNone + oneBack * loseOne + twoBack * loseTwo + threeBack * loseThree;
      threeBack = twoBack;
      twoBack = oneBack;
      oneBack = here;
    }
    this.trim();
  }

  private skipAhead(rolls: number): void {
    if (rolls === 0) return;
    this.skipAhead(Math.floor(rolls / 2));
    this.doubleRolls();
    if (rolls % 2 === 1) this.roll();
  }

  /** Twice the rolls are two independent runs, so the band is convolved with itself. */
  private doubleRolls(): void {
    const run = this.chances.slice(this.fewest, this.most + 1);
    this.chances.fill(0, this.fewest, this.most + 1);
    this.fewest *= 2;
    this.most *= 2;
    for (let lost = this.fewest; lost <= this.most; lost++) {
      this.chances[lost] = chanceOfSum(run, lost - this.fewest);
    }
    this.trim();
  }

  private trim(): void {
    while (!this.isEmpty && (this.chances[this.fewest] ?? 0) < NEGLIGIBLE) this.takeFewest();
    while (!this.isEmpty && (this.chances[this.most] ?? 0) < NEGLIGIBLE) this.takeMost();
  }

  private take(lost: number): number {
    const chance = this.chances[lost] ?? 0;
    this.chances[lost] = 0;
    return chance;
  }
}

/** The chance that two independent draws from `chances` have indexes that add up to `sum`. */
function chanceOfSum(chances: Float64Array, sum: number): number {
  let high = Math.min(sum, chances.length - 1);
  let low = sum - high;
  let unlike = 0;
  while (low < high) unlike += (chances[low++] ?? 0) * (chances[high--] ?? 0);
  const alike = low === high ? (chances[low] ?? 0) : 0;
  return 2 * unlike + alike * alike;
}
