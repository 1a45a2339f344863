import { countTo } from '../rules/armies.js';
import './Segments.css';

interface Props {
  readonly label: string;
  readonly done: number;
  readonly count: number;
}

/** A progress bar with one piece for each thing to do. */
export function Segments({ label, done, count }: Props) {
  return (
    <p className="segments">
      <span className="unseen">{label}</span>
      {countTo(count).map((place) => (
        <span
          key={place}
          className="segment"
          data-state={place <= done ? 'done' : place === done + 1 ? 'current' : 'ahead'}
        />
      ))}
    </p>
  );
}
