import { useMemo } from 'react';
import { Board } from '../../components/Board.js';
import { Notice } from '../../components/Notice.js';
import type { CountedRoll } from '../../lookup/reading.js';
import { resolveDraft } from '../../rules/roll.js';
import { SIDES } from '../../rules/side.js';
import { goTo } from '../../store/navigation.js';
import { showRoll } from '../../store/roll/actions.js';
import { paramsOfRoll } from '../../store/roll/params.js';
import { givenRoll } from '../../store/roll/state.js';
import { inOrder } from '../../store/state.js';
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
  const entry = givenRoll(reading, reading.armies);
  const target = { view: 'roll', params: paramsOfRoll(entry) } as const;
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
        <Link
          className="button primary"
          to={target}
          action={inOrder(goTo('roll'), showRoll(entry))}
        >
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
