// A reading as two fields that the reader can correct.
import { bySide, type BySide } from '../rules/side.js';
import { parseAs, tokensOf } from './grammar/parse.js';
import type { CountedRoll, FightReading } from './reading.js';

export interface Fields extends BySide<string> {
  /** A battle with several defenders is a route. */
  readonly kind: 'roll' | 'battle' | 'dice';
  readonly stopAt: string;
  /** The armies typed with a roll, kept while its dice are corrected. */
  readonly armies: CountedRoll['armies'];
}

export function fieldsFor(reading: FightReading): Fields {
  const isRoute = reading.kind === 'route';
  return {
    kind: isRoute ? 'battle' : reading.kind,
    attacker: [reading.attacker].flat().join(' '),
    defender: isRoute ? reading.defenders.join(', ') : [reading.defender].flat().join(' '),
    stopAt: 'stopAt' in reading ? String(reading.stopAt) : '',
    armies: reading.kind === 'roll' ? reading.armies : { attacker: null, defender: null },
  };
}

/** `null` unless each side has numbers, and no more of them than its kind takes. */
export function readFields({ kind, armies, ...typed }: Fields): FightReading | null {
  const read = (field: string) =>
    parseAs(kind === 'roll' ? 'ReadDiceField' : 'ReadArmiesField', tokensOf(field), 'classic') ??
    [];
  const sides = bySide((side) => read(typed[side]));
  const [[attacker, spare], [defender, next]] = [sides.attacker, sides.defender];
  if (attacker === undefined || defender === undefined) return null;
  if (kind === 'roll') return { kind, ...sides, armies };
  if (spare) return null;
  if (kind === 'dice') return next ? null : { kind, attacker, defender };

  const [stopAt] = read(typed.stopAt);
  if (typed.stopAt.trim() !== '' && (!stopAt || next)) return null;
  if (next) return { kind: 'route', attacker, defenders: sides.defender };
  return { kind, attacker, defender, ...(stopAt && { stopAt }) };
}
