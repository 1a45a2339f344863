import { useState } from 'react';
import { useLearnWords } from '../../components/parts.js';
import { Button } from '../../components/Button.js';
import { SmallMap } from '../../components/SmallMap.js';
import { playOnMap } from '../../store/learn/on-map.js';
import type { MapChapter } from '../../tutor/map/lessons.js';
import { foulIn } from '../../tutor/map/moves.js';
import type { Land, Move, Route } from '../../tutor/map/play.js';
import { playMove, type Run } from '../../tutor/map/run.js';
import { readTap, takesTaps } from '../../tutor/map/tap.js';
import { useAct, useBox, useHost } from '../context.js';
import { useFocusOnChange } from '../shared/use-focus-on-change.js';
import { LessonPage } from './Lesson.js';
import { MapControls } from './MapControls.js';
import { MapNote } from './MapNote.js';

interface Props {
  readonly id: MapChapter;
  readonly run: Run;
  readonly onNext: () => void;
}

/** The learner plays on the map, until the step is done. */
export function MapMoves({ id, run, onNext }: Props) {
  const { askedIn, mapText: text } = useLearnWords();
  const { random } = useHost();
  const [act, box] = [useAct(), useBox()];
  const { play, step, status } = run;
  const isOpen = status === 'open';
  const [picked, setPicked] = useState<Partial<Route>>(play.battle ?? {});
  const [march, setMarch] = useState<(Route & { key: number }) | null>(null);
  // A finished step keeps showing its question, though `play` has moved to the next phase.
  const [asked, setAsked] = useState(play);
  const [next] = useFocusOnChange<HTMLButtonElement>(isOpen ? null : `${step} ${status}`);
  if (isOpen && asked !== play) setAsked(play);

  // An attack that is down to one army is over.
  const isSpent = picked.from !== undefined && play.armies[picked.from] < 2;
  const route = play.phase === 'move-in' && play.battle ? play.battle : isSpent ? {} : picked;

  function make(move: Move) {
    const { from, to } = route;
    const isMarch = move.kind === 'move-in' || move.kind === 'fortify';
    if (!foulIn(play, move, box)) {
      if (isMarch && from && to) setMarch({ from, to, key: (march?.key ?? 0) + 1 });
      if (move.kind !== 'attack') setPicked({});
    }
    act(playOnMap(id, (now) => playMove(id, now, move, box, random)));
  }

  function tap(land: Land) {
    const tapped = readTap(play, route, land, box);
    setPicked(tapped.picked);
    if (tapped.move) make(tapped.move);
    else act(playOnMap(id, (now) => ({ ...now, foul: null, play: { ...now.play, battle: null } })));
  }

  const isCampaign = id === 'south-america';
  const [prompt, hint] = askedIn({ ...asked, toPlace: play.toPlace }, box);
  return (
    <LessonPage
      prompt={prompt}
      hint={hint}
      board={
        <SmallMap
          play={play}
          route={route}
          march={march}
          onPick={isOpen && takesTaps(play) ? tap : undefined}
        />
      }
    >
      <div className="map-note" aria-live="polite">
        <MapNote run={run} route={route} isCampaign={isCampaign} />
      </div>
      {isOpen ? (
        <MapControls
          key={`${step} ${play.phase} ${route.from} ${route.to}`}
          play={play}
          route={route}
          mayPass={isCampaign}
          onMove={make}
        />
      ) : (
        <div className="actions">
          <Button
            ref={next}
            look="primary"
            onClick={() => {
              setPicked({});
              onNext();
            }}
          >
            {status === 'stuck' ? text.again : text.next}
          </Button>
        </div>
      )}
    </LessonPage>
  );
}
