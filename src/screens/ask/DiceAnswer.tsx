import type { DiceReading } from '../../lookup/reading.js';
import { checkDiceCounts } from '../../rules/check.js';
import { OneRollOdds } from '../shared/OneRollOdds.js';
import { VariantNote } from '../shared/VariantNote.js';
import { Violations } from '../shared/Violations.js';

interface Props {
  readonly reading: DiceReading;
  readonly variant: string;
}

export function DiceAnswer({ reading, variant }: Props) {
  const counts = checkDiceCounts({ ...reading, variant });
  if (!counts.ok) return <Violations violations={counts.violations} />;
  return (
    <div className="card stack">
      <OneRollOdds dice={counts.dice} variant={counts.variant} />
      <VariantNote variant={counts.variant} />
    </div>
  );
}
