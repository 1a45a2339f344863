import type { NumbersReading } from '../../lookup/reading.js';

export function swapped(reading: NumbersReading): NumbersReading {
  if (reading.kind !== 'roll') return { ...reading, ...exchanged(reading) };
  const { armies, announced } = reading;
  return {
    ...reading,
    ...exchanged(reading),
    armies: exchanged(armies),
    announced: { attacker: announced?.defender, defender: announced?.attacker },
  };
}

function exchanged<T>({ attacker, defender }: { readonly attacker: T; readonly defender: T }) {
  return { attacker: defender, defender: attacker };
}
