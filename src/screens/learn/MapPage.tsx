import { useLayoutEffect, useMemo } from 'react';
import { useLearnWords } from '../../components/parts.js';
import { Button } from '../../components/Button.js';
import { rulesOf } from '../../rules/box.js';
import { playOnMap } from '../../store/learn/on-map.js';
import { starsFor } from '../../tutor/learn/progress.js';
import type { MapChapter } from '../../tutor/map/lessons.js';
import {
  advanceRun,
  beginRun,
  judgeMove,
  MOST_TURNS,
  reopenRun,
  type Run,
  stepsOf,
} from '../../tutor/map/run.js';
import { useAct, useBox, useTutor } from '../context.js';
import { Link } from '../shared/Link.js';
import { Ending } from './Ending.js';
import { Lesson } from './Lesson.js';
import { MapMoves } from './MapMoves.js';
import { MapQuestion } from './MapQuestion.js';

/** A lesson on the map, or the whole turns that end the course. */
export function MapPage({ id }: { readonly id: MapChapter }) {
  const { MAP_CHAPTER_TEXT, activityText, mapText: text } = useLearnWords();
  const [act, box] = [useAct(), useBox()];
  const fresh = useMemo(() => beginRun(id, box), [id, box]);
  const run = useTutor((state) => state.learn.runs[id]) ?? fresh;
  useLayoutEffect(() => act(playOnMap(id, (now) => reopenRun(id, now, box))), [act, id, box]);

  const { play, step, status } = run;
  const { title, takeaway } = MAP_CHAPTER_TEXT[id];
  const steps = stepsOf(id);
  const isCampaign = steps.length === 0;
  const judge = steps[step]?.judge;
  const change = (to: (now: Run) => Run) => act(playOnMap(id, to));
  const advance = () => change((now) => advanceRun(id, now, box));

  function page() {
    if (status === 'over') {
      return (
        <Ending
          id={id}
          stars={starsFor(run.slips)}
          words={takeaway(rulesOf(box))}
          note={isCampaign ? text.turnInShort : undefined}
          wayOn={
            isCampaign && (
              <Link className="button primary ending-next" to={{ view: 'setup' }}>
                {text.realGame}
              </Link>
            )
          }
        >
          <Button onClick={() => change(() => fresh)}>{activityText.again}</Button>
        </Ending>
      );
    }
    return judge ? (
      <MapQuestion
        play={play}
        move={judge}
        box={box}
        isRight={status === 'open' ? null : status === 'right'}
        onAnswer={(isAllowed) => change((now) => judgeMove(id, now, isAllowed, box))}
        onNext={advance}
      />
    ) : (
      <MapMoves id={id} run={run} onNext={advance} />
    );
  }

  return (
    <Lesson
      title={title}
      position={
        isCampaign
          ? {
              done: status === 'over' ? MOST_TURNS : step,
              count: MOST_TURNS,
              label: text.turn(step + 1, MOST_TURNS),
            }
          : { done: step, count: steps.length }
      }
      questionKey={
        status === 'open' || status === 'over' ? `${step} ${play.phase} ${status}` : null
      }
      isByBox
    >
      {page()}
    </Lesson>
  );
}
