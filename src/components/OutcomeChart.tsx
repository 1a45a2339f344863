import { useRuleWords, useWords } from './parts.js';
import type { Bin } from '../odds/bins.js';
import type { Side } from '../rules/side.js';
import './OutcomeChart.css';

const MOST_LABELS = 18;
const CHART_ORDER: readonly Side[] = ['defender', 'attacker'];

interface Props {
  readonly bins: readonly Bin[];
  readonly win: number;
}

/** Every way a battle can end, from the attacker's worst to their best. */
export function OutcomeChart({ bins, win }: Props) {
  const { number } = useWords();
  const { oddsText: text } = useRuleWords();
  const tallest = Math.max(...bins.map((bin) => bin.probability));
  const digits = Math.max(...bins.map((bin) => number(middleOf(bin)).length));
  const labelEvery = Math.ceil((bins.length * Math.max(1, digits / 2)) / MOST_LABELS);

  return (
    <figure>
      <figcaption className="label">{text.chart}</figcaption>
      <div className="outcome-bars" aria-hidden="true">
        {bins.map((bin, at) => (
          <div key={at} data-divides={at > 0 && bins[at - 1]?.winner !== bin.winner}>
            <span
              className="bar"
              data-favors={bin.winner}
              style={{ height: `${(bin.probability / tallest) * 100}%` }}
            />
            {at % labelEvery === Math.floor(labelEvery / 2) && (
              <small>{number(middleOf(bin))}</small>
            )}
          </div>
        ))}
      </div>
      <ul className="outcome-legend">
        {CHART_ORDER.map((side) => (
          <li key={side}>
            <span className="bar" data-favors={side} />
            <span>{text.ending(side, side === 'attacker' ? win : 1 - win)}</span>
          </li>
        ))}
      </ul>
    </figure>
  );
}

function middleOf({ from, to }: Bin): number {
  return Math.round((from + to) / 2);
}
