import type { ReactNode } from 'react';
import { addStyles } from '../../components/styles.js';
import { toolText as text } from '../../text/tools.js';
import type { Worked } from '../../text/work-out.js';
import css from './Sum.css?inline';

addStyles(css);

interface Props {
  readonly worked: Worked;
  /** Stands in the answer's place until there is one. */
  readonly prompt: string;
  readonly children: ReactNode;
}

/** A small table that holds what is entered, under what it comes to. */
export function Sum({ worked: { answer, sum, note, problem }, prompt, children }: Props) {
  return (
    <div className="sum" tabIndex={-1}>
      <div className="sum-head">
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
