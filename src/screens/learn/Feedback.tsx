import { Notice } from '../../components/Notice.js';
import { miscountIn } from '../../text/dispute.js';
import { beliefText } from '../../text/learn/beliefs.js';
import { explanationOf, feedbackText as text, upshotOf } from '../../text/learn/feedback.js';
import { BELIEFS } from '../../tutor/learn/belief.js';
import { isLosses, resolveThrow, type Answer, type Exercise } from '../../tutor/learn/exercise.js';
import { grade } from '../../tutor/learn/grade.js';
import { Citation } from '../shared/Citation.js';

interface Props {
  readonly exercise: Exercise;
  readonly answer: Answer;
}

export function Feedback({ exercise, answer }: Props) {
  const { isRight, suspects, shown } = grade(exercise, answer);
  if (shown) {
    const upshot = upshotOf(exercise);
    return (
      <Notice label={text.diagnosed} urgent>
        <p>
          <b>{beliefText.belief(shown)}</b> {beliefText.correction(shown)}{' '}
          <Citation ruling={BELIEFS[shown].ruling} />
        </p>
        {upshot && <p>{upshot}</p>}
      </Notice>
    );
  }

  const miscount =
    isLosses(answer) && 'roll' in exercise && miscountIn(answer, resolveThrow(exercise.roll));
  const praise = exercise.kind === 'throw' ? text.rolled : text.right;
  return (
    <Notice tone={isRight ? 'good' : 'note'} label={isRight ? praise : text.wrong} urgent>
      {suspects.length > 1 && <p>{text.ambiguous}</p>}
      {miscount && <p>{miscount}</p>}
      <p>{explanationOf(exercise)}</p>
    </Notice>
  );
}
