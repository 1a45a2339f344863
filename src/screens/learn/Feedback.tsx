import { Notice } from '../../components/Notice.js';
import { beliefText } from '../../text/learn/beliefs.js';
import { explanationOf, feedbackText as text } from '../../text/learn/feedback.js';
import { BELIEFS } from '../../tutor/learn/belief.js';
import type { Exercise } from '../../tutor/learn/exercise.js';
import type { Grade } from '../../tutor/learn/grade.js';
import { Citation } from '../shared/Citation.js';

/** For these the correction of the belief already is the whole explanation. */
const RULED_BY_BELIEF: readonly Exercise['kind'][] = ['judge-dice', 'judge-look', 'judge-reroll'];

interface Props {
  readonly exercise: Exercise;
  readonly grade: Grade;
}

export function Feedback({ exercise, grade: { isRight, suspects, shown } }: Props) {
  const explanation = <p>{explanationOf(exercise)}</p>;
  if (isRight) {
    return (
      <Notice tone="good" label={exercise.kind === 'throw' ? text.rolled : text.right} urgent>
        {explanation}
      </Notice>
    );
  }
  if (!shown) {
    return (
      <Notice label={text.wrong} urgent>
        {suspects.length > 1 && <p>{text.ambiguous}</p>}
        {explanation}
      </Notice>
    );
  }
  return (
    <Notice label={text.diagnosed} urgent>
      <p>
        <b>{beliefText.belief(shown)}</b> {beliefText.correction(shown)}{' '}
        <Citation ruling={BELIEFS[shown].ruling} />
      </p>
      {!RULED_BY_BELIEF.includes(exercise.kind) && explanation}
    </Notice>
  );
}
