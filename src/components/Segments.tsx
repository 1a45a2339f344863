import { addStyles } from './styles.js';
import css from './Segments.css?inline';

addStyles(css);

interface Props {
  readonly label: string;
  readonly segments: readonly ('done' | 'current' | 'ahead')[];
}

/** A progress bar with one piece for each thing to do. */
export function Segments({ label, segments }: Props) {
  return (
    <p className="segments">
      <span className="unseen">{label}</span>
      {segments.map((state, at) => (
        <span key={at} className="segment" data-state={state} />
      ))}
    </p>
  );
}
