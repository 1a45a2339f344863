import { useLearnWords, useWords } from '../../components/parts.js';
import { Callout } from '../../components/Callout.js';
import { DiceLine } from '../../components/DiceLine.js';
import { Notice } from '../../components/Notice.js';
import { replay } from '../../rules/battle.js';
import type { BoxId } from '../../rules/edition.js';
import { holdsContinent } from '../../tutor/map/moves.js';
import type { Route } from '../../tutor/map/play.js';
import { BELIEFS } from '../../tutor/learn/belief.js';
import type { MapMistake } from '../../tutor/map/mistakes.js';
import { MOST_TURNS, type Run } from '../../tutor/map/run.js';
import { pictureSettled } from '../../tutor/picture.js';
import { useBox } from '../context.js';
import { Citation } from '../shared/Citation.js';
import './MapNote.css';

interface Props {
  readonly run: Run;
  readonly route: Partial<Route>;
  readonly isCampaign: boolean;
}

/** The note under the map: the most important thing to say about the last move. */
export function MapNote({ run: { play, status, foul, step }, route, isCampaign }: Props) {
  const { reasonFor, verdictOf } = useWords();
  const { doneIn, mapText: text } = useLearnWords();
  const box = useBox();
  if (foul === 'depends-on-box') {
    return box ? null : (
      <Notice tone="note">
        <p>{text.dependsOnBox}</p>
        <Citation ruling="fortifying-distance" />
      </Notice>
    );
  }
  if (foul) return <MistakeNote mistake={foul} box={box} />;
  if (status === 'stuck') return <p>{isCampaign ? text.outOfTurns : text.stuck}</p>;
  if (play.battle) {
    const roll = replay(play.battle.roll);
    return (
      <p className="map-roll">
        <DiceLine dice={pictureSettled(roll).dice} />
        <b>{`${verdictOf(roll.losses)} `}</b>
        <small>{reasonFor(roll)}</small>
      </p>
    );
  }
  if (status === 'right') {
    return (
      <Notice tone="good" label={text.right}>
        <p>{doneIn(play, box)}</p>
      </Notice>
    );
  }

  const { from, to } = route;
  if (from) {
    const isAttack = play.phase === 'attack';
    return <p>{to ? text.route({ from, to }, isAttack) : text.picked(from, isAttack)}</p>;
  }
  if (!isCampaign) return null;
  if (holdsContinent(play)) return play.phase !== 'count' && <p>{text.allHeld}</p>;
  return <p>{play.phase === 'count' && step > 0 ? text.rivalPlayed : text.goal(MOST_TURNS)}</p>;
}

export function MistakeNote({
  mistake,
  box,
}: {
  readonly mistake: MapMistake;
  readonly box: BoxId | null;
}) {
  const { beliefText } = useLearnWords();
  return (
    <Callout belief={beliefText.belief(mistake)} truth={beliefText.truth(mistake, box)}>
      <Citation ruling={BELIEFS[mistake].ruling} />
    </Callout>
  );
}
