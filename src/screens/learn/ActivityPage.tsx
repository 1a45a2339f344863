import { useLayoutEffect, useState } from 'react';
import { addStyles } from '../../components/styles.js';
import {
  enterActivity,
  giveAnswer,
  leaveActivity,
  moveOn,
  startActivity,
} from '../../store/learn/actions.js';
import type { Action } from '../../store/state.js';
import { titleOf } from '../../text/learn/course.js';
import { premiseOf, promptOf } from '../../text/learn/prompts.js';
import { LESSONS, isLessonId } from '../../tutor/learn/lessons.js';
import { willRetry, type Activity, type ActivityId } from '../../tutor/learn/activity.js';
import { useAct, useHost, useTitle, useTutor } from '../context.js';
import { CheckSummary } from './CheckSummary.js';
import { LessonEnd } from './LessonEnd.js';
import { ActivityHeader } from './ActivityHeader.js';
import { isWorkedExample } from './task.js';
import { QuestionView } from './QuestionView.js';
import { useFocusOnChange } from './use-focus-on-change.js';
import css from './ActivityPage.css?inline';
import ending from './ending.css?inline';

addStyles(css);
addStyles(ending);

/** A lesson, the final check or practice: one question at a time, and then how it went. */
export function ActivityPage({ id }: { readonly id: ActivityId }) {
  const { random } = useHost();
  const act = useAct();
  const activity = useTutor((state) => state.learn.activities[id]);
  const [pagesTurned, setPagesTurned] = useState(0);
  const [heading, area] = useFocusOnChange<HTMLHeadingElement>(pagesTurned);
  useTitle(titleOf(id));
  useLayoutEffect(() => act(enterActivity(id, random)), [act, id, random, activity]);
  useLayoutEffect(() => () => act(leaveActivity(id)), [act, id]);
  if (!activity) return null;

  function turnPage(action: Action) {
    act(action);
    setPagesTurned(pagesTurned + 1);
  }

  const [question] = activity.ahead;
  const help = question && (premiseOf(question.exercise) ?? hintFor(activity));
  const ending = { heading, onAgain: () => turnPage(startActivity(id, random)) };

  return (
    <div ref={area} className="activity stack">
      <ActivityHeader activity={activity} />
      {question ? (
        <>
          <div className="activity-prompt">
            <h3 ref={heading} tabIndex={-1}>
              {promptOf(question.exercise)}
            </h3>
            {help && <p>{help}</p>}
          </div>
          <QuestionView
            key={activity.behind.length}
            question={question}
            answer={activity.answer}
            willRetry={willRetry(activity)}
            onAnswer={(answer) => act(giveAnswer(id, answer))}
            onNext={() => turnPage(moveOn(id, random))}
          />
        </>
      ) : isLessonId(id) ? (
        <LessonEnd id={id} {...ending} />
      ) : (
        <CheckSummary attempts={activity.behind} {...ending} />
      )}
    </div>
  );
}

/** A hint stays through another try, except the one that tells the worked example's story. */
function hintFor({ id, ahead }: Activity): string | undefined {
  if (!isLessonId(id)) return undefined;
  const { exercises } = LESSONS[id];
  const at = exercises.length - ahead.length;
  const [written, asked] = [exercises[at], ahead[0]?.exercise];
  return written && written !== asked && isWorkedExample(written)
    ? undefined
    : LESSONS[id].hints[at];
}
