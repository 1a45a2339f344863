import {
  isDieChange,
  objectionTo,
  type DieChange,
  type ExpertOption,
  type ExpertTable,
} from '../rules/expert.js';
import { bySide, type BySide } from '../rules/side.js';
import type { Address } from './address.js';
import { EMPTY_ROLL, EXAMPLE_ROLL } from './roll-entry.js';
import type { AddressFault, Entered, RollEntry } from './state.js';
import { numberOrText } from './typed.js';

/** A dash separates two values, except as the sign at the start of one. */
const VALUE = /(?:^|[-,\s]\s*)(-?[^-,\s]+)/g;

/** Leads `changes` when the commander acted on an earlier roll of the turn. */
const COMMANDER_USED = 'commander-used';

export function rollFromParams(
  params: Address['params'],
  options: readonly ExpertOption[],
): { roll: RollEntry; faults: AddressFault[] } {
  if ((params.attacker ?? params.defender ?? params.armies) === undefined) {
    return { roll: EXAMPLE_ROLL, faults: [] };
  }
  const thrown = bySide((side) => diceFrom(params[side] ?? ''));
  const written = (params.changes ?? '').split(',').filter(Boolean);
  const commanderUsed = written[0] === COMMANDER_USED;
  const changes = changesFrom(written.slice(Number(commanderUsed)), thrown.attacker.length, {
    options,
    used: commanderUsed ? ['commander'] : [],
  });
  return {
    roll: {
      ...EMPTY_ROLL,
      thrown,
      armies: armiesFrom(params.armies ?? ''),
      commanderUsed,
      changes: changes ?? [],
    },
    faults: changes ? [] : [{ part: 'changes', value: params.changes ?? '' }],
  };
}

export function paramsOfRoll({
  thrown,
  armies,
  changes,
  commanderUsed,
  isExample,
}: RollEntry): Address['params'] {
  if (isExample) return {};
  const written = [
    ...(commanderUsed ? [COMMANDER_USED] : []),
    ...changes.map(({ option, index, face }) => `${option}.${index + 1}.${face}`),
  ];
  return {
    attacker: thrown.attacker.join('-'),
    defender: thrown.defender.join('-'),
    ...(armies.attacker || armies.defender
      ? { armies: `${countOf(armies.attacker)}-${countOf(armies.defender)}` }
      : {}),
    ...(written.length > 0 ? { changes: written.join(',') } : {}),
  };
}

function diceFrom(param: string): Entered[] {
  return [...param.matchAll(VALUE)].map(([, value = '']) => numberOrText(value));
}

/** "5-3"; "5-" and "-3" count one side only. */
function armiesFrom(param: string): BySide<string> {
  const [, attacker = param, defender = ''] = /^(-?[^-]+|)-(.*)$/s.exec(param) ?? [];
  return { attacker, defender };
}

function countOf(typed: string): string {
  return String(numberOrText(typed));
}

/** `null` when any of them is not a legal use of an option that is on. */
function changesFrom(
  list: readonly string[],
  dice: number,
  table: ExpertTable,
): DieChange[] | null {
  const changes: DieChange[] = [];
  for (const written of list) {
    const [option, position, face] = written.split('.');
    const change = { option, index: Number(position) - 1, face: Number(face) };
    const used = [...table.used, ...changes.map((earlier) => earlier.option)];
    if (!isDieChange(change, dice) || objectionTo('attacker', change.option, { ...table, used })) {
      return null;
    }
    changes.push(change);
  }
  return changes;
}
