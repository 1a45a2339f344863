import {
  isDieChange,
  objectionTo,
  type DieChange,
  type ExpertOption,
  type ExpertTable,
} from '../../rules/expert.js';
import type { Plan } from '../../rules/check.js';
import { bySide, type BySide, SIDES } from '../../rules/side.js';
import type { Address } from '../address.js';
import type { AddressFault } from '../state.js';
import { type Entered, numberOrText } from '../../rules/typed.js';
import { hasDice, isCounted } from './entry.js';
import { type Battle, type Entry, NEITHER, NEW_BATTLE, NO_DICE } from './state.js';

type Params = Address['params'];

/** A dash separates two values, except as the sign at the start of one. */
const VALUE = /(?:^|[-,\s]\s*)(-?[^-,\s]+)/g;

/** Leads `changes` when the commander acted on an earlier roll of the turn. */
const COMMANDER_USED = 'commander-used';
const WHOLE_CHANGE = /^commander-used$|\.\d+\.\d+$/;

export function givenRoll(
  dice: BySide<readonly Entered[]>,
  counts: BySide<number | null> = NEITHER,
): Entry {
  const thrown = bySide((side) => dice[side]);
  return {
    ...NO_DICE,
    thrown,
    armies: bySide((side) => String(counts[side] ?? '')),
    isSettled: SIDES.every((side) => thrown[side].length > 0),
    isGiven: SIDES.some((side) => thrown[side].length > 0),
  };
}

export function rollFromParams(
  params: Params,
  options: readonly ExpertOption[],
): { entry: Entry; faults: AddressFault[] } {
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
      }),
      armies: bothCounts(params.armies ?? ''),
      commanderUsed,
      changes: changes ?? [],
    },
    faults: changes ? [] : [{ part: 'changes', value: params.changes ?? '' }],
  };
}

export function paramsOfRoll(entry: Entry): Params {
  const { thrown, armies, changes, commanderUsed, isSettled } = entry;
  const written = [
    ...(commanderUsed ? [COMMANDER_USED] : []),
    ...changes.map(({ option, index, face }) => `${option}.${index + 1}.${face}`),
  ];
  return {
    ...(hasDice(entry) && bySide((side) => thrown[side].join('-'))),
    ...(isCounted(armies) && {
      armies: `${countOf(armies.attacker)}-${countOf(armies.defender)}`,
    }),
    ...(written.length > 0 && { changes: written.join(',') }),
    // Dice on both sides would otherwise be taken for the whole roll.
    ...(!isSettled && givenRoll(thrown).isSettled && { unsettled: '1' }),
  };
}

export function battleFromParams(params: Params): Battle {
  const [defender = '', ...onward] = territoriesFrom(params.defender ?? '');
  const entry = { ...NO_DICE, armies: { attacker: params.attacker ?? '', defender } };
  return {
    ...NEW_BATTLE,
    entry,
    onward,
    stopAt: params['stop-at'] ?? '',
    dice: pairFrom(params.dice, [1, 2, 3]),
  };
}

export function paramsOfBattle({ entry: { armies }, onward, stopAt, dice }: Battle): Params {
  // A final dash would mark the link as cut short.
  const written = (...counts: string[]) => counts.join('-').replace(/-+$/, '');
  return {
    ...(isCounted(armies) && {
      attacker: written(armies.attacker),
      defender: written(armies.defender, ...onward),
    }),
    ...(stopAt && { 'stop-at': stopAt }),
    ...paramOfPair('dice', dice),
  };
}

export function battleFor({ armies, onward, stopAt, dice = NEITHER }: Plan): Battle {
  return {
    ...NEW_BATTLE,
    entry: { ...NO_DICE, armies: bySide((side) => String(armies[side])) },
    onward: onward.map(String),
    stopAt: stopAt > 1 ? String(stopAt) : '',
    dice,
  };
}

/** "0-2", as a claim or a choice of dice is written. */
export function pairFrom(
  param: string | undefined,
  allowed: readonly number[],
): BySide<number | null> {
  const written = bothCounts(param ?? '');
  return bySide((side) => allowed.find((count) => String(count) === written[side]) ?? null);
}

export function paramOfPair(
  name: 'claim' | 'dice',
  { attacker, defender }: BySide<number | null>,
): Params {
  return (attacker ?? defender) === null ? {} : { [name]: `${attacker ?? ''}-${defender ?? ''}` };
}

/** "3-2-4" or "3, 2, 4". A sign, and the comma of "1,000", part nothing. */
function territoriesFrom(param: string): string[] {
  const parts = param.startsWith('-') && !/^-\d+-/.test(param) ? [param] : param.split('-');
  return parts.flatMap((part) =>
    typeof numberOrText(part) === 'string' && /^[\d,\s]+$/.test(part)
      ? part.trim().split(/[,\s]+/)
      : part,
  );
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
