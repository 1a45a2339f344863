import { usePanelWords, useWords } from '../../components/parts.js';
import { DiceLine } from '../../components/DiceLine.js';
import { Notice } from '../../components/Notice.js';
import type { ResolvedRoll } from '../../rules/roll.js';
import { bySide, sameLosses, type Losses } from '../../rules/side.js';
import { beliefsBehind, MISCONCEPTIONS, totalsOf } from '../../tutor/misconception.js';
import { pictureModified } from '../../tutor/picture.js';
import { Misconception } from '../shared/Misconception.js';

/** Whether claimed losses are right and, where a misconception gives them, which. */
export function Judgment({ claim, roll }: { readonly claim: Losses; readonly roll: ResolvedRoll }) {
  const { pairResult, reasonFor } = useWords();
  const { miscountIn, disputeText: text } = usePanelWords();
  const isRight = sameLosses(claim, roll.losses);
  const beliefs = beliefsBehind(claim, roll);
  const { dice } = pictureModified(roll);
  const deciding = roll.pairs.filter((_, rank) =>
    beliefs.some((id) => MISCONCEPTIONS[id].decidingPair(roll) === rank),
  );

  return (
    <Notice tone={isRight ? 'good' : 'bad'} label={isRight ? text.right : text.wrong}>
      <p>
        <b>{text.ruling(roll.losses)}</b>
      </p>
      {beliefs.length === 0 ? (
        <p>{[miscountIn(claim, roll), reasonFor(roll)].filter(Boolean).join(' ')}</p>
      ) : (
        <>
          <p className="label">{beliefs.length === 1 ? text.oneBelief : text.severalBeliefs}</p>
          {beliefs.map((id) => (
            <Misconception key={id} id={id} variant={roll.variant} />
          ))}
          {beliefs.includes('add-the-dice') && <p>{text.totals(totalsOf(roll))}</p>}
          <p className="label">{text.decidingPairs(deciding.length)}</p>
        </>
      )}
      {deciding.map((pair) => (
        <p key={pair.attacker.index}>
          <DiceLine
            dice={bySide((side) => dice[side].filter(({ index }) => index === pair[side].index))}
          />
          <span>{` ${pairResult(pair)}`}</span>
        </p>
      ))}
    </Notice>
  );
}
