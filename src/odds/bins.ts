import type { Side } from '../rules/side.js';
import type { BattleOdds } from './battle-odds.js';
import { chanceOf, winnerOf, type BattleOutcome } from './outcome.js';

/** One bar of a chart: `winner` ends with `from` to `to` armies left. */
export interface Bin {
  readonly winner: Side;
  readonly from: number;
  readonly to: number;
  readonly probability: number;
}

type Span = Omit<Bin, 'probability'>;

/** The chance in each tail of a chart that is too small to get bars of its own. */
const TAIL = 1e-4;

const WORST_TO_BEST = ['defender', 'attacker'] as const;

/**
 * Bars of equal width, from worst for the attacker to best. When the outcomes are too many for a
 * bar each, the outermost bars stretch over the tails. A side that can win always keeps a bar.
 */
export function binOutcomes({ outcomes }: BattleOdds, mostBars: number): Bin[] {
  const whole = spansOf(outcomes);
  const shown = barsFor(whole, 1) <= mostBars ? whole : spansOf(withoutTails(outcomes));
  // A side whose every win lies in a tail still needs its one bar.
  const spans = whole.map(
    (all) => shown.find((it) => it.winner === all.winner) ?? { ...all, to: all.from },
  );
  let width = 1;
  while (barsFor(spans, width) > Math.max(mostBars, spans.length)) width++;
  return spans.flatMap((span) => binsOver(span, width, winsOf(span.winner, outcomes)));
}

function binsOver(span: Span, width: number, wins: readonly BattleOutcome[]): Bin[] {
  const { winner } = span;
  const all = spanOf(winner, wins);
  const count = barsFor([span], width);
  const bins = Array.from({ length: count }, (_, bar) => {
    const from = bar === 0 ? all.from : span.from + bar * width;
    const to = bar === count - 1 ? all.to : span.from + (bar + 1) * width - 1;
    const inside = wins.filter((outcome) => outcome[winner] >= from && outcome[winner] <= to);
    return { winner, from, to, probability: chanceOf(inside) };
  });
  return winner === 'attacker' ? bins : bins.reverse();
}

function barsFor(spans: readonly Span[], width: number): number {
  return spans.reduce((bars, { from, to }) => bars + Math.ceil((to - from + 1) / width), 0);
}

function withoutTails(outcomes: readonly BattleOutcome[]): BattleOutcome[] {
  let upToHere = 0;
  return outcomes.filter(({ probability }) => {
    const before = upToHere;
    upToHere += probability;
    return upToHere > TAIL && before < 1 - TAIL;
  });
}

function spansOf(outcomes: readonly BattleOutcome[]): Span[] {
  return WORST_TO_BEST.flatMap((winner) => {
    const wins = winsOf(winner, outcomes);
    return wins.length === 0 ? [] : [spanOf(winner, wins)];
  });
}

function spanOf(winner: Side, wins: readonly BattleOutcome[]): Span {
  const left = wins.map((outcome) => outcome[winner]);
  return { winner, from: Math.min(...left), to: Math.max(...left) };
}

function winsOf(winner: Side, outcomes: readonly BattleOutcome[]): BattleOutcome[] {
  return outcomes.filter((outcome) => winnerOf(outcome) === winner);
}
