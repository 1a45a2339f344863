import { useState, type ReactNode } from 'react';
import { AnswerTile } from '../../components/AnswerTile.js';
import { Board } from '../../components/Board.js';
import { Button } from '../../components/Button.js';
import { Icon } from '../../components/Icon.js';
import { NO_LOSSES, sameLosses, type Side } from '../../rules/side.js';
import { lossesLabel, taskText as text } from '../../text/learn/prompts.js';
import { isLosses } from '../../tutor/learn/exercise.js';
import { grade } from '../../tutor/learn/grade.js';
import { boardFor, type TaskProps } from './task.js';

/** Topple the lost armies on the board, then say that it is done. */
export function RemoveTask({ exercise, answer, onAnswer, children }: TaskProps) {
  const [taken, setTaken] = useState(NO_LOSSES);
  const board = boardFor(exercise, answer);
  const isUntouched = sameLosses(taken, NO_LOSSES);

  function tappable(side: Side, armies: ReactNode) {
    const standing = board.armies[side] - taken[side];
    return (
      <button
        type="button"
        className="task-armies"
        aria-label={text.takeOff(side, standing)}
        aria-disabled={standing === 0 || undefined}
        onClick={() => standing > 0 && setTaken({ ...taken, [side]: taken[side] + 1 })}
      >
        {armies}
        <Icon name="minus" />
      </button>
    );
  }

  return (
    <div className="task columns">
      {isLosses(answer) ? (
        <Board {...board} />
      ) : (
        <Board {...board} picture={{ ...board.picture, losses: taken }} wrapArmies={tappable} />
      )}
      <div className="stack">
        {isLosses(answer) ? (
          <AnswerTile state={grade(exercise, answer).isRight ? 'right' : 'wrong'}>
            <span>{lossesLabel(answer)}</span>
          </AnswerTile>
        ) : (
          <>
            <output className="task-guide">
              {isUntouched ? text.howToRemove : lossesLabel(taken)}
            </output>
            <div className="question-buttons">
              <Button unavailable={isUntouched} onClick={() => setTaken(NO_LOSSES)}>
                {text.putBack}
              </Button>
              <Button look="primary" onClick={() => onAnswer(taken)}>
                {text.done}
              </Button>
            </div>
          </>
        )}
        {children}
      </div>
    </div>
  );
}
