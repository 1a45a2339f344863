import {
  type DieChange,
  type ExpertOption,
  type ExpertTable,
  isDieChange,
  objectionTo,
} from '../../rules/expert.js';
import { bySide, type BySide } from '../../rules/side.js';
import { type Entered, numberOrText } from '../../rules/typed.js';
import type { Params } from './address.js';

/** A dash separates two values, except as the sign at the start of one. */
const VALUE = /(?:^|[-,\s]\s*)(-?[^-,\s]+)/g;

/** The first item of `changes` when the commander was used on an earlier roll of the turn. */
export const COMMANDER_USED = 'commander-used';
const WHOLE_CHANGE = /^commander-used$|\.\d+\.\d+$/;

/** A link's dice and armies as written, still unchecked. `changes` is `null` if one is illegal. */
export function readThrown(params: Params, options: readonly ExpertOption[]) {
  const thrown = bySide((side) => readFaces(params[side] ?? ''));
  const written = (params.changes ?? '').split(',').filter(Boolean);
  const commanderUsed = written[0] === COMMANDER_USED;
  const changes = readChanges(written.slice(Number(commanderUsed)), thrown.attacker.length, {
    options,
    used: commanderUsed ? ['commander'] : [],
  });
  const isCut = !written.every((it) => WHOLE_CHANGE.test(it));
  return { thrown, armies: splitPair(params.armies ?? ''), changes, commanderUsed, isCut };
}

function readFaces(param: string): Entered[] {
  return [...param.matchAll(VALUE)].map(([, value = '']) => numberOrText(value));
}

/** "5-3"; "5-" and "-3" count one side only. */
export function splitPair(param: string): BySide<string> {
  const [, attacker = param, defender = ''] = /^(-?[^-]+|)-(.*)$/s.exec(param) ?? [];
  return { attacker, defender };
}

/** `null` if any change is not a legal use of an option that is on. */
function readChanges(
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
