import { useMemo } from 'react';
import type { Example } from '../../rulebook/ruling.js';
import { WORKED_EXAMPLE } from '../../rulebook/worked-example.js';
import { resolveRoll } from '../../rules/roll.js';
import { useVariant } from '../context.js';
import { Replay } from '../walkthrough/Walkthrough.js';

export function ExampleRoll({ example }: { readonly example: Example }) {
  const variant = useVariant();
  const roll = useMemo(() => resolveRoll({ ...example, variant }), [example, variant]);
  return roll.ok && <Replay key={variant} roll={roll} isExample={example === WORKED_EXAMPLE} />;
}
