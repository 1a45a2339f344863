import { Callout } from '../../components/Callout.js';
import { DiceLine } from '../../components/DiceLine.js';
import { Notice } from '../../components/Notice.js';
import { replay } from '../../rules/battle.js';
import { holdsContinent } from '../../rules/moves.js';
import type { Route } from '../../rules/play.js';
import { MISTAKES } from '../../text/learn/fouls.js';
import { doneIn, mapText as text } from '../../text/learn/map.js';
import { verdictOf } from '../../text/verdict.js';
import type { Run } from '../../tutor/learn/run.js';
import { pictureSettled } from '../../tutor/picture.js';
import { useBox } from '../context.js';
import { Citation } from '../shared/Citation.js';

interface Props {
  readonly run: Run;
  readonly route: Partial<Route>;
  readonly isJudging: boolean;
  readonly isCampaign: boolean;
}

/** The one thing most worth saying about the last move. */
export function MapNote({
  run: { play, status, foul, step },
  route,
  isJudging,
  isCampaign,
}: Props) {
  const box = useBox();
  if (foul === 'depends-on-box') {
    return box ? null : (
      <Notice tone="note">
        <p>{text.dependsOnBox}</p>
        <Citation ruling="fortifying-distance" />
      </Notice>
    );
  }
  if (foul && status !== 'right') {
    const { ruling, ...words } = MISTAKES[foul];
    return (
      <Callout {...words}>
        <Citation ruling={ruling} />
      </Callout>
    );
  }
  if (status === 'stuck') return <p>{isCampaign ? text.outOfTurns : text.stuck}</p>;
  if (play.battle && !isJudging) {
    const roll = replay(play.battle.roll);
    return (
      <p className="map-roll">
        <DiceLine dice={pictureSettled(roll).dice} />
        <b>{verdictOf(roll.losses)}</b>
      </p>
    );
  }
  if (status !== 'open') {
    const said = isJudging ? (foul ? MISTAKES[foul].truth : text.isAllowed) : doneIn(play, box);
    return (
      <Notice
        tone={status === 'right' ? 'good' : 'note'}
        label={status === 'right' ? text.right : text.wrong}
      >
        <p>{said}</p>
      </Notice>
    );
  }

  const { from, to } = route;
  if (from && !isJudging) {
    const isAttack = play.phase === 'attack';
    return <p>{to ? text.route({ from, to }, isAttack) : text.picked(from, isAttack)}</p>;
  }
  if (!isCampaign) return null;
  if (holdsContinent(play)) return play.phase !== 'count' && <p>{text.allHeld}</p>;
  return <p>{play.phase === 'count' && step > 0 ? text.rivalPlayed : text.goal}</p>;
}
