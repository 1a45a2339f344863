import { useState } from 'react';
import { Board } from '../../components/Board.js';
import { Verdict } from '../../components/Verdict.js';
import { ROLES, SIDE_LABELS, diceCovered } from '../../rulebook/wording.js';
import { EXAMPLE_LABELS, EXAMPLE_NAMES } from '../../rulebook/worked-example.js';
import type { ResolvedRoll } from '../../rules/roll.js';
import { countsOf } from '../../rules/side.js';
import { AT_VERDICT } from '../../store/roll-entry.js';
import type { Playback } from '../../store/state.js';
import { verdictOf } from '../../text/verdict.js';
import { pictureSettled } from '../../tutor/picture.js';
import { Steps } from './Steps.js';
import { useArrowKeys } from './use-arrow-keys.js';
import { useWalkthrough } from './use-walkthrough.js';

interface Props {
  /** Keep it the same object between renders, and key the replay by it. */
  readonly roll: ResolvedRoll;
  readonly start?: Playback;
  readonly isWorkedExample?: boolean;
}

/** A given roll with its walk-through, for reading and not for editing. */
export function Replay({ roll, start = AT_VERDICT, isWorkedExample = false }: Props) {
  const [playback, setPlayback] = useState(start);
  const walkthrough = useWalkthrough(roll, playback, setPlayback);
  const area = useArrowKeys(walkthrough);

  return (
    <div ref={area} className="columns">
      <Board
        picture={walkthrough.frame?.picture ?? pictureSettled(roll)}
        labels={isWorkedExample ? EXAMPLE_LABELS : SIDE_LABELS}
        armies={roll.armies}
        banner={
          <Verdict verdict={verdictOf(roll.losses)} covers={diceCovered(countsOf(roll.faces))} />
        }
      />
      <Steps walkthrough={walkthrough} names={isWorkedExample ? EXAMPLE_NAMES : ROLES} />
    </div>
  );
}
