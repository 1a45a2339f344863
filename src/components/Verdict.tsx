import type { ReactNode } from 'react';
import { boardText } from '../text/board.js';
import { addStyles } from './styles.js';
import css from './Verdict.css?inline';

addStyles(css);

interface Props {
  /** Announced when it changes; `null` while there is none to give. */
  readonly verdict: string | null;
  /** Stands in its place until then. */
  readonly prompt?: string;
  readonly covers?: string;
  readonly action?: ReactNode;
}

/** The banner across the top of a board. */
export function Verdict({ verdict, prompt, covers, action }: Props) {
  return (
    <div className="verdict">
      <div className="verdict-words">
        {/* oxlint-disable-next-line jsx-a11y/prefer-tag-over-role -- Safari does not announce <output> */}
        <p role="status" aria-label={boardText.verdict}>
          {verdict}
        </p>
        {verdict === null && <p className="verdict-prompt">{prompt}</p>}
        {covers && <p className="verdict-covers">{covers}</p>}
      </div>
      {action}
    </div>
  );
}
