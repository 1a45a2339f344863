import { useMemo } from 'react';
import { Board } from '../../components/Board.js';
import type { CountedRoll } from '../../lookup/reading.js';
import { resolveDraft } from '../../rules/roll.js';
import { givenRoll } from '../../store/table/params.js';
import { putOnShow } from '../../store/table/show.js';
import { NEW_BATTLE } from '../../store/table/state.js';
import { askText as text } from '../../text/ask.js';
import { summaryOf } from '../../text/verdict.js';
import { pictureAsThrown } from '../../tutor/picture.js';
import { Link } from '../shared/Link.js';
import { Share } from '../shared/Share.js';
import { VariantNote } from '../shared/VariantNote.js';
import { Violations } from '../shared/Violations.js';
import { Replay } from '../walkthrough/Walkthrough.js';

interface Props {
  readonly reading: CountedRoll;
  readonly variant: string;
}

export function RollAnswer({ reading, variant }: Props) {
  const roll = useMemo(() => resolveDraft({ ...reading, variant }), [reading, variant]);
  const battle = { ...NEW_BATTLE, entry: givenRoll(reading, reading.armies) };
  const target = { view: 'battle', battle } as const;

  return (
    <>
      {roll.ok ? (
        <>
          <Replay key={summaryOf(roll)} roll={roll} />
          <VariantNote variant={roll.variant} />
        </>
      ) : (
        <>
          <Violations violations={roll.violations} />
          <Board picture={pictureAsThrown(reading)} />
        </>
      )}
      <div className="row">
        <Link className="button primary" to={target} action={putOnShow(battle)}>
          {text.openRoll}
        </Link>
        {roll.ok && <Share summary={summaryOf(roll)} subject={target} />}
      </div>
    </>
  );
}
