import type { VariantId } from '../rules/variant.js';
import { RULING_IDS } from '../tutor/ruling.js';
import { MOST_CHARACTERS, type Reading } from './reading.js';

export interface LookUpOptions {
  /** Classic when left out. */
  readonly variant?: VariantId;
}

/** What a typed roll or question may mean, likeliest first. Empty when nothing fits. */
export function lookUp(text: string, _options?: LookUpOptions): Reading[] {
  if (typeof text !== 'string') return [];
  if (text.length > MOST_CHARACTERS) return [{ kind: 'too-long', limit: MOST_CHARACTERS }];
  const [attack, defense] = text
    .toLowerCase()
    .split(/vs?|against/)
    .map(numbersIn);
  if (attack?.length && defense?.length) return readSides(attack, defense);
  const words = text.toLowerCase().match(/[a-z]{3,}/g) ?? [];
  return RULING_IDS.filter((id) => words.some((word) => id.startsWith(word)))
    .slice(0, 3)
    .map((id) => ({ kind: 'rule', id }));
}

function numbersIn(text: string): number[] {
  return (text.match(/\d+/g) ?? []).map(Number);
}

function readSides(attack: number[], defense: number[]): Reading[] {
  const roll: Reading = { kind: 'roll', attacker: attack, defender: defense };
  if (attack.length + defense.length > 2) return [roll];
  const counts = { attacker: attack[0] ?? 0, defender: defense[0] ?? 0 };
  const battle: Reading = { kind: 'battle', ...counts };
  if (counts.attacker > 6 || counts.defender > 6) return [battle];
  if (counts.attacker > 3 || counts.defender > 2) return [battle, roll];
  return [{ kind: 'dice', ...counts }, battle, roll];
}
