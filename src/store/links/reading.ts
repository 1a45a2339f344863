import { bySide } from '../../rules/side.js';
import type { Confirmed } from '../page.js';
import type { Params } from './address.js';

/** The reading that a link gives for its typed text. `null` if it has none or a number is garbled. */
export function readReading(params: Params): Confirmed | null {
  const { as: kind, reading = '1', swap } = params;
  if (!kind) {
    const isNumbered = (params.reading ?? swap) !== undefined;
    return isNumbered
      ? { kind: 'numbered', index: Number(reading) - 1, isSwapped: swap !== undefined }
      : null;
  }
  if (!['roll', 'dice', 'battle'].includes(kind)) return { kind: 'rule', id: kind };

  const written = [params.attacker, params.defender, params['stop-at'] ?? '1'];
  if (!written.every((it = '') => /^\d{1,9}(-\d{1,9})*$/.test(it))) return null;
  const lists = bySide((side) => (params[side] ?? '').split('-').map(Number));
  if (kind === 'roll') {
    const [attacker, defender] = (params.armies ?? '').split('-').map((it) => Number(it) || null);
    return { kind, ...lists, armies: { attacker: attacker ?? null, defender: defender ?? null } };
  }
  const counts = bySide((side) => lists[side][0] ?? 0);
  if (kind === 'dice') return { kind, ...counts };
  return lists.defender.length > 1
    ? { kind: 'route', attacker: counts.attacker, defenders: lists.defender }
    : {
        kind: 'battle',
        ...counts,
        ...(params['stop-at'] && { stopAt: Number(params['stop-at']) }),
      };
}

export function writeReading(reading: Confirmed): Params {
  if (reading.kind === 'rule') return { as: reading.id };
  if (reading.kind === 'numbered') {
    return { reading: String(reading.index + 1), ...(reading.isSwapped && { swap: '1' }) };
  }
  const isRoute = reading.kind === 'route';
  const armies =
    reading.kind === 'roll' && `${reading.armies.attacker ?? ''}-${reading.armies.defender ?? ''}`;
  return {
    as: isRoute ? 'battle' : reading.kind,
    attacker: [reading.attacker].flat().join('-'),
    defender: [isRoute ? reading.defenders : reading.defender].flat().join('-'),
    ...(armies && armies !== '-' && { armies }),
    ...('stopAt' in reading && { 'stop-at': String(reading.stopAt) }),
  };
}
