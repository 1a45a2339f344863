import type { ReactNode } from 'react';
import { taskText } from '../text/learn/prompts.js';
import { Icon } from './Icon.js';
import { addStyles } from './styles.js';
import css from './AnswerTile.css?inline';

addStyles(css);

/** `missed` is the right answer, when another was given. */
export type Standing = 'open' | 'right' | 'wrong' | 'missed' | 'passed-over';

interface Props {
  readonly standing: Standing;
  readonly onChoose?: () => void;
  readonly children: ReactNode;
}

/** One answer to a question: a button until the question is answered, and then a record. */
export function AnswerTile({ standing, onChoose, children }: Props) {
  if (standing === 'open') {
    return (
      <button type="button" className="answer-tile" data-standing="open" onClick={onChoose}>
        {children}
      </button>
    );
  }
  return (
    <p className="answer-tile" data-standing={standing}>
      {standing !== 'passed-over' && (
        <span className="answer-tile-badge">
          <Icon name={standing === 'wrong' ? 'cross' : 'check'} />
          <span className="unseen">{standing === 'missed' ? taskText.right : taskText.yours}</span>
        </span>
      )}
      {children}
    </p>
  );
}
