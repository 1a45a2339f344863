import { Suspense, lazy, useState } from 'react';
import { ArmyFields } from '../../components/ArmyFields.js';
import { Button } from '../../components/Button.js';
import { Disclosure } from '../../components/Disclosure.js';
import type { ResolvedRoll } from '../../rules/roll.js';
import type { Result } from '../../rules/violation.js';
import { setArmies } from '../../store/roll-actions.js';
import { rollText as text } from '../../text/roll.js';
import { summaryOf } from '../../text/verdict.js';
import { useAct, useHost, useTutor } from '../context.js';
import { Share } from '../shared/Share.js';
import { RollForMe } from './RollForMe.js';

const Dispute = lazy(async () => ({ default: (await import('./Dispute.js')).Dispute }));
const RollOdds = lazy(async () => ({ default: (await import('./RollOdds.js')).RollOdds }));
const RollExpert = lazy(async () => ({ default: (await import('./RollExpert.js')).RollExpert }));

interface Props {
  readonly result: Result<ResolvedRoll>;
  readonly onRolled: () => void;
}

/** Everything that can be done with a roll besides entering it. */
export function RollTools({ result, onRolled }: Props) {
  const { canBrowse } = useHost();
  const act = useAct();
  const armies = useTutor((state) => state.roll.armies);
  const isExample = useTutor((state) => state.roll.isExample);
  const usesOptions = useTutor((state) => state.options.length > 0);
  const [disputing, setDisputing] = useState(false);
  const roll = result.ok ? result : null;
  const countsArmies = !isExample && (armies.attacker !== '' || armies.defender !== '');

  const tools = (
    <>
      <RollForMe onRolled={onRolled} />
      <div>
        <Disclosure summary={text.armies} startsOpen={countsArmies}>
          <ArmyFields
            armies={armies}
            violations={result.ok ? [] : result.violations}
            onChange={(side, typed) => act(setArmies(side, typed))}
          />
        </Disclosure>
        <Disclosure summary={text.odds}>
          <Suspense>
            <RollOdds roll={roll} />
          </Suspense>
        </Disclosure>
        <Disclosure summary={text.expert} startsOpen={usesOptions}>
          <Suspense>
            <RollExpert roll={roll} />
          </Suspense>
        </Disclosure>
      </div>
    </>
  );

  return (
    <div className="roll-tools stack">
      <div className="row fill">
        <Button
          aria-expanded={disputing && result.ok}
          unavailable={!roll}
          onClick={() => setDisputing(!disputing)}
        >
          {text.disagree}
        </Button>
        <Share summary={roll ? summaryOf(roll) : text.isItLegal} />
      </div>
      <Suspense>{disputing && roll && <Dispute key={summaryOf(roll)} roll={roll} />}</Suspense>
      {canBrowse ? tools : <Disclosure summary={text.more}>{tools}</Disclosure>}
    </div>
  );
}
