import { Notice } from '../../components/Notice.js';
import type { ResolvedRoll } from '../../rules/roll.js';
import { aftermathOf } from '../../text/verdict.js';

export function Aftermath({ roll }: { readonly roll: ResolvedRoll }) {
  const aftermath = aftermathOf(roll);
  if (aftermath === null) return null;
  return (
    <Notice tone={roll.armiesLeft.defender === 0 ? 'good' : 'quiet'}>
      <p>{aftermath}</p>
    </Notice>
  );
}
