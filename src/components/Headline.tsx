import { addStyles } from './styles.js';
import css from './Headline.css?inline';

addStyles(css);

interface Props {
  readonly figure: string;
  readonly meaning: string;
}

/** One big figure on the table's cloth. */
export function Headline({ figure, meaning }: Props) {
  return (
    <p className="board headline" aria-live="polite" aria-atomic="true">
      <b>{figure}</b> {meaning}
    </p>
  );
}
