import { useLayoutEffect, useState } from 'react';
import { addStyles } from '../../components/styles.js';
import { enterRun, giveAnswer, moveOn, startRun } from '../../store/learn/actions.js';
import type { Action } from '../../store/state.js';
import { titleOf } from '../../text/learn/course.js';
import { premiseOf, promptOf } from '../../text/learn/prompts.js';
import { LESSONS, isLessonId } from '../../tutor/learn/lessons.js';
import { willRetry, type Run, type RunId } from '../../tutor/learn/run.js';
import { useAct, useHost, useTitle, useTutor } from '../context.js';
import { CheckSummary } from './CheckSummary.js';
import { LessonEnd } from './LessonEnd.js';
import { RunHeader } from './RunHeader.js';
import { isWorkedExample } from './task.js';
import { Turn } from './Turn.js';
import { useAttention } from './use-attention.js';
import css from './RunPage.css?inline';
import ending from './ending.css?inline';

addStyles(css);
addStyles(ending);

/** A lesson, the final check or practice: one question at a time, and then how it went. */
export function RunPage({ id }: { readonly id: RunId }) {
  const { random } = useHost();
  const act = useAct();
  const run = useTutor((state) => state.learn.runs[id]);
  const [pagesTurned, setPagesTurned] = useState(0);
  const [heading, area] = useAttention<HTMLHeadingElement>(pagesTurned);
  useTitle(titleOf(id));
  useLayoutEffect(() => act(enterRun(id, random)), [act, id, random]);
  if (!run) return null;

  function turnPage(action: Action) {
    act(action);
    setPagesTurned(pagesTurned + 1);
  }

  const [question] = run.ahead;
  const help = question && (premiseOf(question.exercise) ?? hintFor(run));
  const ending = { heading, onAgain: () => turnPage(startRun(id, random)) };

  return (
    <div ref={area} className="run stack">
      <RunHeader run={run} />
      {question ? (
        <>
          <div className="run-prompt">
            <h3 ref={heading} tabIndex={-1}>
              {promptOf(question.exercise)}
            </h3>
            {help && <p>{help}</p>}
          </div>
          <Turn
            key={run.behind.length}
            question={question}
            answer={run.answer}
            willRetry={willRetry(run)}
            onAnswer={(answer) => act(giveAnswer(id, answer))}
            onNext={() => turnPage(moveOn(id, random))}
          />
        </>
      ) : isLessonId(id) ? (
        <LessonEnd id={id} {...ending} />
      ) : (
        <CheckSummary attempts={run.behind} {...ending} />
      )}
    </div>
  );
}

/** A hint stays through another try, except the one that tells the worked example's story. */
function hintFor({ id, ahead }: Run): string | undefined {
  if (!isLessonId(id)) return undefined;
  const { exercises } = LESSONS[id];
  const at = exercises.length - ahead.length;
  const [written, asked] = [exercises[at], ahead[0]?.exercise];
  return written && written !== asked && isWorkedExample(written)
    ? undefined
    : LESSONS[id].hints[at];
}
