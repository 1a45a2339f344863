import type { ReactNode } from 'react';
import { addStyles } from '../../components/styles.js';
import type { Told } from '../../text/results.js';
import { rulesText } from '../../text/rules-page.js';
import { toolText as text } from '../../text/tools.js';
import css from './Sum.css?inline';

addStyles(css);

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
