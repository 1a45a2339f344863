import { useMemo, useState } from 'react';
import { Button } from '../../components/Button.js';
import { Segments } from '../../components/Segments.js';
import { SmallMap } from '../../components/SmallMap.js';
import { addStyles } from '../../components/styles.js';
import { countTo } from '../../rules/armies.js';
import { foulIn, isYours } from '../../rules/moves.js';
import type { Land, Move, Route } from '../../rules/play.js';
import { playOnMap } from '../../store/learn/on-map.js';
import { activityText, nameOfChapter } from '../../text/learn/course.js';
import { askedIn, mapText as text } from '../../text/learn/map.js';
import { starsFor } from '../../tutor/learn/progress.js';
import {
  beginRun,
  judged,
  MOST_TURNS,
  moved,
  movedOn,
  type Run,
  stepsOf,
} from '../../tutor/learn/run.js';
import { type MapChapter, TURN_LESSONS } from '../../tutor/learn/turn-lessons.js';
import { useAct, useBox, useHost, useTitle, useTutor } from '../context.js';
import { Link } from '../shared/Link.js';
import { Ending } from './Ending.js';
import { LessonStage } from './LessonStage.js';
import { MapControls } from './MapControls.js';
import { MapNote } from './MapNote.js';
import css from './MapPage.css?inline';
import { useFocusOnChange } from './use-focus-on-change.js';

addStyles(css);

/** A lesson on the map, or the whole turns that end the course. */
export function MapPage({ id }: { readonly id: MapChapter }) {
  const { random } = useHost();
  const [act, box] = [useAct(), useBox()];
  const fresh = useMemo(() => beginRun(id), [id]);
  const run = useTutor((state) => state.learn.runs[id]) ?? fresh;
  const { play, step, status } = run;
  const judge = stepsOf(id)[step]?.judge;
  const [picked, setPicked] = useState<Partial<Route>>(play.battle ?? {});
  const [march, setMarch] = useState<(Route & { key: number }) | null>(null);
  // A step that is done keeps its question, though the turn has gone on.
  const [asked, setAsked] = useState(play);
  const moment = `${step} ${asked.phase}`;
  const [ref] = useFocusOnChange<HTMLHeadingElement>(`${moment} ${status === 'over'}`);
  const [next] = useFocusOnChange<HTMLButtonElement>(
    status === 'open' ? null : `${moment} ${status}`,
  );
  useTitle(nameOfChapter(id));
  if (status === 'open' && asked !== play) setAsked(play);

  const change = (to: (now: Run) => Run) => act(playOnMap(id, to));
  const route = judge ?? (play.phase === 'move-in' && play.battle ? play.battle : picked);

  function make(move: Move) {
    const { from, to } = route;
    const isMarch = move.kind === 'move-in' || move.kind === 'fortify';
    if (!foulIn(play, move, box)) {
      if (isMarch && from && to) setMarch({ from, to, key: (march?.key ?? 0) + 1 });
      if (move.kind !== 'attack') setPicked({});
    }
    change((now) => moved(id, now, move, box, random));
  }

  function pick(land: Land) {
    const { phase } = play;
    if (phase === 'claim' || phase === 'place') return make({ kind: phase, land });
    const isTarget = land !== picked.from && isYours(play, land) === (phase === 'fortify');
    const from = isTarget ? picked.from : undefined;
    const tried: Move =
      phase === 'fortify'
        ? { kind: 'fortify', from: from ?? land, to: land, count: 1 }
        : { kind: 'attack', from: from ?? land, to: land };
    // A wrong choice is named at once, before anything is rolled or counted.
    const foul = foulIn(play, tried, box);
    if (foul && (from || foul === 'not-yours' || foul === 'attacks-with-one')) {
      setPicked({ from });
      return make(tried);
    }
    setPicked(from ? { from, to: land } : land === picked.from && !picked.to ? {} : { from: land });
    return change((now) => ({ ...now, foul: null, play: { ...now.play, battle: null } }));
  }

  function goOn() {
    setPicked({});
    change((now) => movedOn(id, now));
  }

  const heading = {
    title: nameOfChapter(id),
    progress: <Progress id={id} run={run} />,
    ref,
    isByBox: true,
  };
  if (status === 'over') {
    const isLesson = id !== 'south-america';
    return (
      <Ending
        id={id}
        heading={heading}
        stars={starsFor(run.slips)}
        words={isLesson ? TURN_LESSONS[id].takeaway : text.won}
        note={isLesson ? undefined : text.turnInShort}
        wayOn={
          !isLesson && (
            <Link className="button primary ending-next" to={{ view: 'turn' }}>
              {text.realGame}
            </Link>
          )
        }
      >
        <Button onClick={() => change(() => beginRun(id))}>{activityText.again}</Button>
        {!isLesson && (
          <Link className="button" to={{ view: 'rules', subject: 'topic/set-up' }}>
            {text.setUp}
          </Link>
        )}
      </Ending>
    );
  }

  const [prompt, hint] = judge
    ? [text.judge(judge, play.phase === 'card'), text.lookAt]
    : askedIn({ ...asked, toPlace: play.toPlace }, box);
  const takesTaps =
    status === 'open' && !judge && ['claim', 'place', 'attack', 'fortify'].includes(play.phase);
  return (
    <LessonStage
      heading={heading}
      prompt={prompt}
      hint={hint}
      board={
        <SmallMap play={play} route={route} march={march} onPick={takesTaps ? pick : undefined} />
      }
    >
      <div className="map-note" aria-live="polite">
        <MapNote
          run={run}
          route={route}
          isJudging={judge !== undefined}
          isCampaign={id === 'south-america'}
        />
      </div>
      {status !== 'open' ? (
        <div className="actions">
          <Button ref={next} look="primary" onClick={goOn}>
            {status === 'stuck' ? text.again : text.next}
          </Button>
        </div>
      ) : judge ? (
        <div className="actions">
          {[true, false].map((isAllowed) => (
            <Button
              key={String(isAllowed)}
              look="main"
              onClick={() => change((now) => judged(id, now, isAllowed, box))}
            >
              {isAllowed ? text.allowed : text.notAllowed}
            </Button>
          ))}
        </div>
      ) : (
        <MapControls
          key={`${moment} ${route.from} ${route.to}`}
          play={play}
          route={route}
          mayPass={id === 'south-america'}
          onMove={make}
        />
      )}
    </LessonStage>
  );
}

function Progress({ id, run: { step } }: { readonly id: MapChapter; readonly run: Run }) {
  const steps = stepsOf(id).length;
  const position = step < steps ? activityText.position(step, steps) : '';
  return (
    <Segments
      label={steps > 0 ? position : text.turn(step + 1, MOST_TURNS)}
      segments={countTo(steps || MOST_TURNS).map((place) =>
        place <= step ? 'done' : place === step + 1 ? 'current' : 'ahead',
      )}
    />
  );
}
