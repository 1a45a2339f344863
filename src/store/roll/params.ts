import {
  isDieChange,
  objectionTo,
  type DieChange,
  type ExpertOption,
  type ExpertTable,
} from '../../rules/expert.js';
import { bySide, type BySide } from '../../rules/side.js';
import type { Address } from '../address.js';
import type { AddressFault } from '../state.js';
import { numberOrText } from '../typed.js';
import { hasDice } from './selectors.js';
import {
  CLAIMABLE_LOSSES,
  givenRoll,
  type Entered,
  type RollEntry,
  type RollState,
} from './state.js';

/** A dash separates two values, except as the sign at the start of one. */
const VALUE = /(?:^|[-,\s]\s*)(-?[^-,\s]+)/g;

/** Leads `changes` when the commander acted on an earlier roll of the turn. */
const COMMANDER_USED = 'commander-used';
const WHOLE_CHANGE = /^commander-used$|\.\d+\.\d+$/;

export function rollFromParams(
  params: Address['params'],
  options: readonly ExpertOption[],
): { entry: RollEntry; faults: AddressFault[] } {
  const given = givenRoll(bySide((side) => diceFrom(params[side] ?? '')));
  const written = (params.changes ?? '').split(',').filter(Boolean);
  const commanderUsed = written[0] === COMMANDER_USED;
  const changes = changesFrom(written.slice(Number(commanderUsed)), given.thrown.attacker.length, {
    options,
    used: commanderUsed ? ['commander'] : [],
  });
  return {
    entry: {
      ...given,
      // Without the end of a change that was cut short, a verdict could be the wrong one.
      ...((params.unsettled !== undefined || !written.every((it) => WHOLE_CHANGE.test(it))) && {
        isSettled: false,
        isGiven: false,
      }),
      armies: bothCounts(params.armies ?? ''),
      commanderUsed,
      changes: changes ?? [],
    },
    faults: changes ? [] : [{ part: 'changes', value: params.changes ?? '' }],
  };
}

export function paramsOfRoll(entry: RollEntry): Address['params'] {
  const { thrown, armies, changes, commanderUsed, isSettled } = entry;
  const written = [
    ...(commanderUsed ? [COMMANDER_USED] : []),
    ...changes.map(({ option, index, face }) => `${option}.${index + 1}.${face}`),
  ];
  return {
    ...(hasDice(entry) && bySide((side) => thrown[side].join('-'))),
    ...((armies.attacker || armies.defender) && {
      armies: `${countOf(armies.attacker)}-${countOf(armies.defender)}`,
    }),
    ...(written.length > 0 && { changes: written.join(',') }),
    // Dice on both sides would otherwise be taken for the whole roll.
    ...(!isSettled && givenRoll(thrown).isSettled && { unsettled: '1' }),
  };
}

export function claimFrom(param = ''): RollState['claim'] {
  const written = bothCounts(param);
  return bySide((side) => CLAIMABLE_LOSSES.find((lost) => String(lost) === written[side]) ?? null);
}

export function paramsOfClaim({ attacker, defender }: RollState['claim']): Address['params'] {
  return (attacker ?? defender) === null ? {} : { claim: `${attacker ?? ''}-${defender ?? ''}` };
}

function diceFrom(param: string): Entered[] {
  return [...param.matchAll(VALUE)].map(([, value = '']) => numberOrText(value));
}

/** "5-3"; "5-" and "-3" count one side only. */
function bothCounts(param: string): BySide<string> {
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
