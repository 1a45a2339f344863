import type { ReactNode } from 'react';
import { useRuleWords } from '../../components/parts.js';
import type { Told } from '../../text/told.js';
import './Sum.css';

interface Props {
  readonly told: Told;
  /** Stands in the answer's place until there is one. */
  readonly prompt: string;
  /** It leads the answer to a typed question. */
  readonly isAnswer?: boolean | undefined;
  readonly children: ReactNode;
}

/** A small table that holds what is entered, under what it comes to. */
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
