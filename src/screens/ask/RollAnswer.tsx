import { useMemo } from 'react';
import { Board } from '../../components/Board.js';
import { Notice } from '../../components/Notice.js';
import type { CountedRoll } from '../../lookup/reading.js';
import { resolveDraft } from '../../rules/roll.js';
import { SIDES } from '../../rules/side.js';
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
  readonly dottedPair: string | undefined;
  readonly variant: string;
}

export function RollAnswer({ reading, dottedPair, variant }: Props) {
  const roll = useMemo(() => resolveDraft({ ...reading, variant }), [reading, variant]);
  const battle = { ...NEW_BATTLE, entry: givenRoll(reading, reading.armies) };
  const target = { view: 'battle', battle } as const;
  const assumptions = assumptionsIn(reading, dottedPair);

  return (
    <>
      {assumptions.length > 0 && (
        <Notice>
          {assumptions.map((assumption) => (
            <p key={assumption}>{assumption}</p>
          ))}
        </Notice>
      )}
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

function assumptionsIn(reading: CountedRoll, dottedPair: string | undefined): string[] {
  return [
    ...(dottedPair ? [text.dotted(dottedPair)] : []),
    ...SIDES.flatMap((side) => {
      const announced = reading.announced?.[side];
      return announced === undefined ? [] : text.assumed(side, announced, reading[side].length);
    }),
    ...(reading.unchecked.length > 0 ? [text.unchecked(reading.unchecked)] : []),
  ];
}
