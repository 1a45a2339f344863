import { useMemo, useState } from 'react';
import { Button } from '../../components/Button.js';
import { miscountIn } from '../../text/dispute.js';
import { feedbackText as text } from '../../text/learn/feedback.js';
import {
  isLosses,
  resolveExerciseRoll,
  type Answer,
  type Exercise,
} from '../../tutor/learn/exercise.js';
import { grade } from '../../tutor/learn/grade.js';
import type { Question } from '../../tutor/learn/question.js';
import { Replay } from '../walkthrough/Walkthrough.js';
import { ChooseTask } from './ChooseTask.js';
import { Feedback } from './Feedback.js';
import { PairTask } from './PairTask.js';
import { RemoveTask } from './RemoveTask.js';
import { isWorkedExample } from './task.js';
import { useFocusOnChange } from './use-focus-on-change.js';

interface Props {
  readonly question: Question;
  readonly answer: Answer | null;
  readonly willRetry: boolean;
  readonly onAnswer: (answer: Answer) => void;
  readonly onNext: () => void;
}

/** One question, from its asking to its feedback and replay. Key it by question. */
export function QuestionView({ question, answer, willRetry, onAnswer, onNext }: Props) {
  const { exercise, options } = question;
  const [isReplaying, setReplaying] = useState(false);
  const [nextButton, area] = useFocusOnChange<HTMLButtonElement>(isReplaying ? 'replay' : answer);
  const roll = useMemo(
    () => ('roll' in exercise ? resolveExerciseRoll(exercise.roll) : null),
    [exercise],
  );

  const next = (
    <Button ref={nextButton} look="primary" onClick={onNext}>
      {willRetry ? text.retry : text.next}
    </Button>
  );

  if (isReplaying && roll) {
    return (
      <div ref={area} className="question-replay">
        <Replay
          roll={roll}
          isExample={isWorkedExample(exercise)}
          onClose={() => setReplaying(false)}
          wayOn={next}
        />
      </div>
    );
  }

  const result = answer === null ? null : grade(exercise, answer);
  const miscount = roll && isLosses(answer) ? miscountIn(answer, roll) : null;
  const task = {
    exercise,
    answer,
    onAnswer,
    children: result && (
      <div ref={area} className="question-feedback stack">
        <Feedback exercise={exercise} grade={result} miscount={miscount} />
        <div className="question-buttons">
          {roll && !result.isRight && replayTeaches(exercise) && (
            <Button onClick={() => setReplaying(true)}>{text.showMe}</Button>
          )}
          {next}
        </div>
      </div>
    ),
  };

  if (exercise.kind === 'pair') return <PairTask {...task} faces={exercise.roll} />;
  if (exercise.kind === 'remove') return <RemoveTask {...task} />;
  return <ChooseTask {...task} options={options} />;
}

/** A replay shows no cards. Only the defender's myth is called out in one. */
function replayTeaches(exercise: Exercise): boolean {
  return exercise.kind !== 'judge-reroll' || exercise.side === 'defender';
}
