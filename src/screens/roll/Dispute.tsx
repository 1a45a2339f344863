import { useEffect, useRef, useState } from 'react';
import { Choices } from '../../components/Choices.js';
import type { ResolvedRoll } from '../../rules/roll.js';
import { SIDES, type BySide } from '../../rules/side.js';
import { disputeText as text } from '../../text/dispute.js';
import { useHost } from '../context.js';
import { Judgment } from './Judgment.js';

const CLAIMABLE_LOSSES = [0, 1, 2, 3];

export function Dispute({ roll }: { readonly roll: ResolvedRoll }) {
  const [claim, setClaim] = useState<BySide<number | null>>({ attacker: null, defender: null });
  const { attacker, defender } = claim;
  const { bringIntoView } = useHost();
  const panel = useRef<HTMLDivElement>(null);
  useEffect(() => bringIntoView?.(panel.current), [claim, bringIntoView]);

  return (
    <div ref={panel} className="card stack">
      <h3>{text.prompt}</h3>
      <div className="pads">
        {SIDES.map((side) => (
          <Choices
            key={side}
            legend={text.loses(side)}
            choices={CLAIMABLE_LOSSES}
            chosen={claim[side]}
            onChoose={(lost) => setClaim({ ...claim, [side]: lost })}
          />
        ))}
      </div>
      <div aria-live="polite">
        {attacker === null || defender === null ? (
          <p className="hint">{text.pickBoth}</p>
        ) : (
          <Judgment claim={{ attacker, defender }} roll={roll} />
        )}
      </div>
    </div>
  );
}
