import { AnswerTile, type TileState } from '../../components/AnswerTile.js';
import { Board } from '../../components/Board.js';
import { Button } from '../../components/Button.js';
import { DieFace } from '../../components/DieFace.js';
import { Troops } from '../../components/Troops.js';
import { labelOf, taskText as text } from '../../text/learn/prompts.js';
import { sameAnswer, type Exercise, type Option } from '../../tutor/learn/exercise.js';
import { grade } from '../../tutor/learn/grade.js';
import { boardFor, type TaskProps } from './task.js';

/** An exercise that one tap answers: by choosing an option or, with none, by rolling. */
export function ChooseTask(props: TaskProps & { readonly options: readonly Option[] }) {
  const { exercise, options, answer, onAnswer, children } = props;

  function stateOf(option: Option): TileState {
    if (answer === null) return 'open';
    const { isRight } = grade(exercise, option);
    if (sameAnswer(option, answer)) return isRight ? 'right' : 'wrong';
    return isRight ? 'missed' : 'passed-over';
  }

  return (
    <div className="task columns">
      <Board {...boardFor(exercise, answer)} />
      <div className="stack">
        {exercise.kind === 'throw' ? (
          <Button look="primary" unavailable={answer !== null} onClick={() => onAnswer(true)}>
            {text.roll}
          </Button>
        ) : (
          <fieldset className="task-options" data-kind={exercise.kind} aria-label={text.options}>
            {options.map((option, at) => (
              <AnswerTile key={at} state={stateOf(option)} onChoose={() => onAnswer(option)}>
                {typeof option === 'number' && <Pieces count={option} exercise={exercise} />}
                <span>{labelOf(option, exercise)}</span>
              </AnswerTile>
            ))}
          </fieldset>
        )}
        {children}
      </div>
    </div>
  );
}

/** A count, drawn as the armies or dice that it counts. */
function Pieces({ count, exercise }: { readonly count: number; readonly exercise: Exercise }) {
  if (exercise.kind === 'move-in') return <Troops side="attacker" armies={count} lost={0} />;
  const side = 'side' in exercise ? exercise.side : 'defender';
  return (
    <span className="task-dice">
      {Array.from({ length: count }, (_, at) => (
        <DieFace key={at} side={side} face={null} />
      ))}
    </span>
  );
}
