import { useLearnWords, usePanelWords } from '../../components/parts.js';
import { Callout } from '../../components/Callout.js';
import { Notice } from '../../components/Notice.js';
import {
  type Answer,
  type Exercise,
  isLosses,
  isPairing,
  resolveExerciseRoll,
} from '../../tutor/learn/exercise.js';
import { grade } from '../../tutor/learn/grade.js';

/** Feedback on an answer. If exactly one false belief explains a mistake, that belief is named. */
export function Feedback({
  exercise,
  answer,
}: {
  readonly exercise: Exercise;
  readonly answer: Answer;
}) {
  const { miscountIn } = usePanelWords();
  const {
    beliefText,
    explanationOf,
    feedbackText: text,
    labelOf,
    taskText,
    upshotOf,
  } = useLearnWords();
  const { isRight, suspects, shown } = grade(exercise, answer);
  const said = text.youSaid(
    isPairing(answer) ? taskText.pairing(answer) : labelOf(answer, exercise),
  );
  if (shown) {
    return (
      <div className="lesson-mistake" role="alert">
        <Callout belief={beliefText.belief(shown)} truth={beliefText.truth(shown)} />
        <p className="hint">{[text.wrong, upshotOf(exercise)].filter(Boolean).join(' ')}</p>
      </div>
    );
  }
  const miscount =
    'roll' in exercise &&
    isLosses(answer) &&
    miscountIn(answer, resolveExerciseRoll(exercise.roll));
  return (
    <Notice tone={isRight ? 'good' : 'note'} label={isRight ? text.right : text.wrong} urgent>
      <p>
        {[
          !isRight && said,
          suspects.length > 1 ? text.ambiguous : miscount,
          !isRight && text.inFact,
          upshotOf(exercise) ?? explanationOf(exercise),
        ]
          .filter(Boolean)
          .join(' ')}
      </p>
    </Notice>
  );
}
