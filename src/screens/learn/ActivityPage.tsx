import { useLayoutEffect, useState } from 'react';
import { Button } from '../../components/Button.js';
import { Segments } from '../../components/Segments.js';
import { countTo } from '../../rules/armies.js';
import {
  enterActivity,
  giveAnswer,
  leaveActivity,
  moveOn,
  startActivity,
  throwInLesson,
} from '../../store/learn/actions.js';
import type { Action } from '../../store/state.js';
import { activityText as text, titleOf } from '../../text/learn/course.js';
import { feedbackText } from '../../text/learn/feedback.js';
import {
  type Activity,
  type ActivityId,
  questionsDone,
  slipsIn,
  willRetry,
} from '../../tutor/learn/activity.js';
import { scoreOf } from '../../tutor/learn/check.js';
import { isLessonId, LESSON_IDS, LESSONS } from '../../tutor/learn/lessons.js';
import { pictureAnswered } from '../../tutor/learn/pictures.js';
import { starsFor } from '../../tutor/learn/progress.js';
import { useAct, useHost, useTitle, useTutor } from '../context.js';
import { CheckSummary } from './CheckSummary.js';
import { Ending } from './Ending.js';
import { Task } from './Task.js';
import { useFocusOnChange } from './use-focus-on-change.js';

/** A lesson, the final check or practice: one question at a time, and then how it went. */
export function ActivityPage({ id }: { readonly id: ActivityId }) {
  const { random } = useHost();
  const act = useAct();
  const activity = useTutor((state) => state.learn.activities[id]);
  const [pagesTurned, setPagesTurned] = useState(0);
  const [ref] = useFocusOnChange<HTMLHeadingElement>(pagesTurned);
  useTitle(titleOf(id));
  useLayoutEffect(() => act(enterActivity(id, random)), [act, id, random, activity]);
  useLayoutEffect(() => () => act(leaveActivity(id)), [act, id]);
  if (!activity) return null;

  function turnPage(action: Action) {
    act(action);
    setPagesTurned(pagesTurned + 1);
  }

  const { ahead, behind, answer } = activity;
  const [question] = ahead;
  const heading = { title: titleOf(id), progress: <Position activity={activity} />, ref };
  const again = () => turnPage(startActivity(id, random));
  if (!question) {
    return isLessonId(id) ? (
      <Ending
        id={id}
        heading={heading}
        stars={starsFor(slipsIn(activity))}
        words={LESSONS[id].takeaway}
      >
        <Button onClick={again}>{text.again}</Button>
      </Ending>
    ) : (
      <CheckSummary attempts={behind} heading={ref} onAgain={again} />
    );
  }

  const { exercise, options } = question;
  const before = behind.at(-1)?.question.exercise;
  const wasPaired =
    before?.kind === 'pair' &&
    exercise.kind === 'remove' &&
    JSON.stringify(before.roll) === JSON.stringify(exercise.roll);
  return (
    <Task
      heading={heading}
      exercise={exercise}
      places={isLessonId(id) ? LESSONS[id].places : placesFor(behind.length)}
      hint={isLessonId(id) ? LESSONS[id].hints[questionsDone(activity)] : null}
      options={options}
      answer={answer}
      picture={wasPaired ? pictureAnswered(before) : undefined}
      mayPeek={id !== 'check'}
      next={willRetry(activity) ? feedbackText.retry : feedbackText.next}
      onAnswer={(given) =>
        exercise.kind === 'throw' ? turnPage(throwInLesson(id, random)) : act(giveAnswer(id, given))
      }
      onNext={() => turnPage(moveOn(id, random))}
    />
  );
}

/** The check and practice travel through the lessons' places. */
function placesFor(asked: number) {
  return LESSONS[LESSON_IDS[asked % LESSON_IDS.length] ?? 'ties'].places;
}

function Position({ activity }: { readonly activity: Activity }) {
  const { id, ahead, behind } = activity;
  if (id === 'practice') {
    return behind.length > 0 && <p className="hint">{text.tally(scoreOf(behind))}</p>;
  }
  const done = questionsDone(activity);
  const count = done + ahead.length;
  return (
    <Segments
      label={done < count ? text.position(done, count) : ''}
      segments={countTo(count).map((place) =>
        place <= done ? 'done' : place === done + 1 ? 'current' : 'ahead',
      )}
    />
  );
}
