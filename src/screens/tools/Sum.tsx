import type { ReactNode } from 'react';
import { useRuleWords } from '../../components/parts.js';
import type { Told } from '../../text/told.js';
import './Sum.css';

interface Props {
  readonly told: Told;
  /** Shown while there is no answer. */
  readonly prompt: string;
  /** The sum is the answer to a typed question, so screen readers announce it. */
  readonly isAnswer?: boolean | undefined;
  readonly children: ReactNode;
}

/** A calculator panel: the result, above the fields that it is worked out from. */
export function Sum({ told: { answer, sum, note, problem }, prompt, isAnswer, children }: Props) {
  const { rulesText, toolText: text } = useRuleWords();
  return (
    <div className="sum" tabIndex={-1}>
      <div
        className="sum-head"
        {...(isAnswer && { role: 'status', 'aria-label': rulesText.ruling })}
      >
        <output aria-label={text.answer}>{answer ?? ''}</output>
        {problem && <p role="alert">{problem}</p>}
        {!answer && !problem && <p className="sum-prompt">{prompt}</p>}
        {sum && <p className="sum-parts">{sum}</p>}
      </div>
      {children}
      {note && <p className="hint">{note}</p>}
    </div>
  );
}
