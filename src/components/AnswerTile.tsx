import type { ReactNode } from 'react';
import { taskText } from '../text/learn/prompts.js';
import { Icon } from './Icon.js';
import { addStyles } from './styles.js';
import css from './AnswerTile.css?inline';

addStyles(css);

/** `missed` is the right answer, when another was given. */
export type TileState = 'open' | 'right' | 'wrong' | 'missed' | 'passed-over';

interface Props {
  readonly state: TileState;
  readonly onChoose?: () => void;
  readonly children: ReactNode;
}

/** One answer to a question: a button until the question is answered, and then a record. */
export function AnswerTile({ state, onChoose, children }: Props) {
  if (state === 'open') {
    return (
      <button type="button" className="answer-tile" data-state="open" onClick={onChoose}>
        {children}
      </button>
    );
  }
  return (
    <p className="answer-tile" data-state={state}>
      {state !== 'passed-over' && (
        <span className="answer-tile-badge">
          <Icon name={state === 'wrong' ? 'cross' : 'check'} />
          <span className="unseen">{state === 'missed' ? taskText.right : taskText.yours}</span>
        </span>
      )}
      {children}
    </p>
  );
}
