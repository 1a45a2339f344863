import { Notice } from '../../components/Notice.js';
import { beliefText } from '../../text/learn/beliefs.js';
import { explanationOf, feedbackText as text, upshotOf } from '../../text/learn/feedback.js';
import { BELIEFS } from '../../tutor/learn/belief.js';
import type { Exercise } from '../../tutor/learn/exercise.js';
import type { Grade } from '../../tutor/learn/grade.js';
import { Citation } from '../shared/Citation.js';

interface Props {
  readonly exercise: Exercise;
  readonly grade: Grade;
  /** Why no faces on these dice could give the losses answered, if none could. */
  readonly miscount: string | null;
}

export function Feedback({ exercise, grade: { isRight, suspects, shown }, miscount }: Props) {
  if (shown) {
    const upshot = upshotOf(exercise);
    return (
      <Notice label={text.diagnosed} urgent>
        <p>
          <b>{beliefText.belief(shown)}</b>
          <span>{` ${beliefText.correction(shown)} `}</span>
          <Citation ruling={BELIEFS[shown].ruling} />
        </p>
        {upshot && <p>{upshot}</p>}
      </Notice>
    );
  }

  const praise = exercise.kind === 'throw' ? text.rolled : text.right;
  return (
    <Notice tone={isRight ? 'good' : 'note'} label={isRight ? praise : text.wrong} urgent>
      {suspects.length > 1 && <p>{text.ambiguous}</p>}
      {miscount && <p>{miscount}</p>}
      <p>{explanationOf(exercise)}</p>
    </Notice>
  );
}
