import { useState } from 'react';
import { Choices } from '../../components/Choices.js';
import { DiceLine } from '../../components/DiceLine.js';
import { Notice } from '../../components/Notice.js';
import type { ResolvedRoll } from '../../rules/roll.js';
import { SIDES, bySide, sameLosses, type BySide, type Losses } from '../../rules/side.js';
import { disputeText as text } from '../../text/dispute.js';
import { pairResult, reasonFor } from '../../text/verdict.js';
import { MISCONCEPTIONS, beliefsBehind, type MisconceptionId } from '../../tutor/misconception.js';
import { Correction } from '../shared/Callouts.js';

const CLAIMABLE_LOSSES = [0, 1, 2, 3];

export function Dispute({ roll }: { readonly roll: ResolvedRoll }) {
  const [claim, setClaim] = useState<BySide<number | null>>({ attacker: null, defender: null });
  const { attacker, defender } = claim;

  return (
    <div className="card stack">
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

function Judgment({ claim, roll }: { readonly claim: Losses; readonly roll: ResolvedRoll }) {
  const isRight = sameLosses(claim, roll.losses);
  const beliefs = beliefsBehind(claim, roll);
  const isPossible = claim.attacker + claim.defender === roll.pairs.length;

  return (
    <Notice tone={isRight ? 'good' : 'bad'} label={isRight ? text.right : text.wrong}>
      <p>
        <b>{text.ruling(roll.losses)}</b>
      </p>
      {beliefs.length === 0 && <p>{isPossible ? reasonFor(roll) : text.impossible(roll)}</p>}
      {beliefs.length > 0 && <p>{beliefs.length === 1 ? text.oneBelief : text.severalBeliefs}</p>}
      {beliefs.map((id) => (
        <Diagnosis key={id} id={id} roll={roll} />
      ))}
    </Notice>
  );
}

function Diagnosis({ id, roll }: { readonly id: MisconceptionId; readonly roll: ResolvedRoll }) {
  const pair = roll.pairs[MISCONCEPTIONS[id].decidingPair(roll)];
  return (
    <div className="stack" style={{ gap: 4, marginTop: 6 }}>
      <Correction id={id} variant={roll.variant} />
      {pair && (
        <>
          <p className="label">{text.decidingPair}</p>
          <p>
            <DiceLine faces={bySide((side) => [pair[side].face])} /> {pairResult(pair)}
          </p>
        </>
      )}
    </div>
  );
}
