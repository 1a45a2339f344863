import { useEffect, useRef } from 'react';
import { usePanelWords, useWords } from '../../components/parts.js';
import { bringIntoView } from '../../components/focus.js';
import { Choices } from '../../components/Choices.js';
import type { ResolvedRoll } from '../../rules/roll.js';
import { SIDES } from '../../rules/side.js';
import { claimLosses } from '../../store/navigation.js';
import { CLAIMABLE_LOSSES } from '../../store/page.js';
import { useAct, useTutor } from '../context.js';
import { Share } from '../shared/Share.js';
import { Judgment } from './Judgment.js';

export function Dispute({ roll }: { readonly roll: ResolvedRoll }) {
  const { summaryOf } = useWords();
  const { disputeText: text } = usePanelWords();
  const act = useAct();
  const claim = useTutor((state) => state.page.claim);
  const { attacker, defender } = claim;
  const claimed = attacker === null || defender === null ? null : { attacker, defender };
  const answer = useRef<HTMLDivElement>(null);
  useEffect(() => {
    bringIntoView(answer.current);
  }, [claim]);

  return (
    <>
      <p>{text.prompt}</p>
      <div className="claims">
        {SIDES.map((side) => (
          <Choices
            key={side}
            legend={text.loses(side)}
            choices={CLAIMABLE_LOSSES}
            chosen={claim[side]}
            onChoose={(lost) => act(claimLosses(side, lost))}
          />
        ))}
      </div>
      <div ref={answer} aria-live="polite">
        {claimed ? (
          <Judgment claim={claimed} roll={roll} />
        ) : (
          <p className="hint">{text.pickBoth}</p>
        )}
      </div>
      <div className="row fill">
        <Share
          summary={claimed ? text.shared(claimed, roll) : summaryOf(roll)}
          subject={{ view: 'battle', subject: 'dispute' }}
        />
      </div>
    </>
  );
}
