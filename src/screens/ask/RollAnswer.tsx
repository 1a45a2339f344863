import { useMemo } from 'react';
import { Board } from '../../components/Board.js';
import { Notice } from '../../components/Notice.js';
import type { RollReading } from '../../lookup/reading.js';
import { resolveDraft } from '../../rules/roll.js';
import { SIDES } from '../../rules/side.js';
import { openRoll } from '../../store/roll-actions.js';
import { askText as text } from '../../text/ask.js';
import { summaryOf } from '../../text/verdict.js';
import { pictureAsThrown } from '../../tutor/picture.js';
import { Link } from '../shared/Link.js';
import { Replay } from '../shared/Replay.js';
import { Share } from '../shared/Share.js';
import { Violations } from '../shared/Violations.js';

interface Props {
  readonly reading: RollReading;
  readonly variant: string;
}

export function RollAnswer({ reading, variant }: Props) {
  const roll = useMemo(() => resolveDraft({ ...reading, variant }), [reading, variant]);
  const open = openRoll({ attacker: reading.attacker, defender: reading.defender });

  return (
    <>
      {SIDES.map((side) => {
        const announced = reading.announced?.[side];
        return (
          announced !== undefined && (
            <Notice key={side}>
              <p>{text.assumed(side, announced, reading[side].length)}</p>
            </Notice>
          )
        );
      })}
      {roll.ok ? (
        <Replay key={summaryOf(roll)} roll={roll} />
      ) : (
        <>
          <Board picture={pictureAsThrown(reading)} />
          <Violations violations={roll.violations} />
        </>
      )}
      <div className="row">
        <Link className="button primary" to={open}>
          {text.openRoll}
        </Link>
        {roll.ok && <Share summary={summaryOf(roll)} subject={open} />}
      </div>
    </>
  );
}
