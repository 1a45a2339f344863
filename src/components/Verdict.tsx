import { useWords } from './parts.js';
import './Verdict.css';

interface Props {
  /** Announced when it changes; `null` while there is none to give. */
  readonly verdict: string | null;
  /** Shown while there is no verdict. */
  readonly prompt?: string;
  /** Small print above the verdict, such as the rules in force. */
  readonly notes?: readonly (string | null)[];
}

/** The banner across the top of a board. */
export function Verdict({ verdict, prompt, notes = [] }: Props) {
  return (
    <div className="verdict" part="verdict">
      <p className="verdict-notes">{notes.filter(Boolean).join(' · ')}</p>
      <VerdictStatus verdict={verdict} />
      {verdict === null && <p className="verdict-prompt">{prompt}</p>}
    </div>
  );
}

/** A screen reader announces a verdict only in a live region that was there before it. */
export function VerdictStatus({ verdict }: Pick<Props, 'verdict'>) {
  const { boardText } = useWords();
  return (
    // oxlint-disable-next-line jsx-a11y/prefer-tag-over-role -- Safari does not announce <output>
    <p role="status" aria-label={boardText.verdict}>
      {verdict}
    </p>
  );
}
