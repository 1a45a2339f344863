import { useLayoutEffect, useState } from 'react';
import { useLearnWords } from '../../components/parts.js';
import { Button } from '../../components/Button.js';
import {
  enterActivity,
  giveAnswer,
  leaveActivity,
  moveOn,
  startActivity,
  throwInLesson,
} from '../../store/learn/actions.js';
import type { Action } from '../../store/state.js';
import {
  type Activity,
  type ActivityId,
  questionsDone,
  slipsIn,
  willRetry,
} from '../../tutor/learn/activity.js';
import { scoreOf } from '../../tutor/learn/check.js';
import { grade } from '../../tutor/learn/grade.js';
import { isLessonId, LESSON_IDS, LESSONS } from '../../tutor/learn/lessons.js';
import { pictureAnswered } from '../../tutor/learn/pictures.js';
import { starsFor } from '../../tutor/learn/progress.js';
import { useAct, useHost, useTutor } from '../context.js';
import { CheckSummary } from './CheckSummary.js';
import { Ending } from './Ending.js';
import { Lesson } from './Lesson.js';
import { MapQuestion } from './MapQuestion.js';
import { Task } from './Task.js';

/** A lesson, the final check or practice: one question at a time, and then how it went. */
export function ActivityPage({ id }: { readonly id: ActivityId }) {
  const { activityText: text, titleOf } = useLearnWords();
  const { random } = useHost();
  const act = useAct();
  const activity = useTutor((state) => state.learn.activities[id]);
  const [pagesTurned, setPagesTurned] = useState(0);
  useLayoutEffect(() => act(enterActivity(id, random)), [act, id, random, activity]);
  useLayoutEffect(() => () => act(leaveActivity(id)), [act, id]);
  if (!activity) return null;

  function turnPage(action: Action) {
    act(action);
    setPagesTurned(pagesTurned + 1);
  }

  const { ahead, behind } = activity;
  const done = questionsDone(activity);
  const isEndless = id === 'practice';
  return (
    <Lesson
      title={titleOf(id)}
      position={isEndless ? undefined : { done, count: done + ahead.length }}
      tally={isEndless && behind.length > 0 ? text.tally(scoreOf(behind)) : undefined}
      questionKey={pagesTurned}
    >
      <Page activity={activity} turnPage={turnPage} />
    </Lesson>
  );
}

interface PageProps {
  readonly activity: Activity;
  readonly turnPage: (action: Action) => void;
}

function Page({ activity, turnPage }: PageProps) {
  const { LESSON_TEXT, activityText: text, feedbackText } = useLearnWords();
  const { random } = useHost();
  const act = useAct();
  const { id, ahead, behind, answer } = activity;
  const [question] = ahead;
  const again = () => turnPage(startActivity(id, random));
  if (!question) {
    return isLessonId(id) ? (
      <Ending id={id} stars={starsFor(slipsIn(activity))} words={LESSON_TEXT[id].takeaway}>
        <Button onClick={again}>{text.again}</Button>
      </Ending>
    ) : (
      <CheckSummary attempts={behind} onAgain={again} />
    );
  }

  const { exercise, options } = question;
  const onNext = () => turnPage(moveOn(id, random));
  if (exercise.kind === 'judge-move') {
    return (
      <MapQuestion
        {...exercise}
        box={null}
        isRight={answer === null ? null : grade(exercise, answer).isRight}
        onAnswer={(isAllowed) => act(giveAnswer(id, isAllowed))}
        onNext={onNext}
      />
    );
  }

  const before = behind.at(-1)?.question.exercise;
  const wasPaired =
    before?.kind === 'pair' &&
    exercise.kind === 'remove' &&
    JSON.stringify(before.roll) === JSON.stringify(exercise.roll);
  return (
    <Task
      exercise={exercise}
      places={isLessonId(id) ? LESSONS[id].places : placesFor(behind.length)}
      hint={isLessonId(id) ? LESSON_TEXT[id].hints[questionsDone(activity)] : null}
      options={options}
      answer={answer}
      picture={wasPaired ? pictureAnswered(before) : undefined}
      mayPeek={id !== 'check'}
      next={willRetry(activity) ? feedbackText.retry : feedbackText.next}
      onAnswer={(given) =>
        exercise.kind === 'throw' ? turnPage(throwInLesson(id, random)) : act(giveAnswer(id, given))
      }
      onNext={onNext}
    />
  );
}

/** The check and practice have no places of their own, so they cycle through the lessons'. */
function placesFor(asked: number) {
  return LESSONS[LESSON_IDS[asked % LESSON_IDS.length] ?? 'ties'].places;
}
