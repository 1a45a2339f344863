import type { Side } from '../../rules/side.js';
import { withNextTurn } from '../game/state.js';
import { type Action, knownVariant, type TutorState } from '../state.js';
import { nextRoll, settle } from './dice.js';
import { entryAfter, hasDice, optionsUsed, resolveEntry, settledRoll, standing } from './entry.js';
import { battleInView, moveIn, outcomeIn, tableInView, waitsToJoin } from './selectors.js';
import { type Battle, HANDS_OFF, NEITHER, NEW_BATTLE, NO_DICE, type Table } from './state.js';
import { after, edit, laid, leavingShow, momentOf } from './undo.js';

/** A count holds from now on: a roll that has its verdict has been paid for, and costs none of it. */
export function setArmies(side: Side, typed: string, continues = false): Action {
  return edit(({ entry }, { variant }) => {
    const roll = settledRoll(entry, variant);
    const recount = { ...entry.recount, [side]: typed };
    if (roll) return { entry: { ...entry, recount, variant: entry.isGiven ? null : roll.variant } };
    const armies = { ...standing(entry, variant), [side]: typed };
    return { entry: { ...entry, armies, recount: NEITHER, isSettled: false } };
  }, continues);
}

export function plan(
  typed: Partial<Pick<Battle, 'stopAt' | 'onward' | 'dice' | 'moveIn'>>,
  continues = false,
): Action {
  return edit(() => typed, continues);
}

/** Puts the keys away, after a capture or because the attacker stops. */
export const finishBattle: Action = edit((battle, state) =>
  battle.isOver || state.isOnShow ? null : { isOver: true },
);

/** What the main button does now, if anything. */
export function mainStep(state: TutorState): Action | null {
  const { entry } = battleInView(state);
  if (waitsToJoin(state)) return null;
  if (!entry.isSettled) return resolveEntry(entry, state.variant).ok ? settle : null;
  return outcomeIn(entry, state.variant) && !entry.isGiven ? finishBattle : nextRoll;
}

export const mainAction: Action = (state) => mainStep(state)?.(state) ?? {};

/** After a capture, against the next territory on the route: with those who `moved`, or those who `stayed`. */
export function attackWith(force: 'moved' | 'stayed'): Action {
  return anotherBattle((battle, variant) => {
    const attacker = moveIn(battle, variant)?.[force];
    const [defender = '', ...onward] = battle.onward;
    if (attacker === undefined || outcomeIn(battle.entry, variant) !== 'captured') return null;
    return { ...NEW_BATTLE, onward, entry: { ...NO_DICE, armies: { attacker, defender } } };
  });
}

export const nextBattle: Action = anotherBattle(() => NEW_BATTLE);

/** The counts typed over a capture were those of the next battle, so the territory did fall. */
export const countedNextBattle: Action = (state) => {
  const table = tableInView(state);
  const { entry } = table.battle;
  const fallen = { ...table.battle, entry: { ...entry, recount: NEITHER } };
  const battle = { ...NEW_BATTLE, entry: entryAfter(entry, state.variant) };
  return laid(after(table, following({ ...table, battle: fallen }, battle, state.variant)), state);
};

/** Clears the reader's own table, and all that the turn held. */
export const nextTurn: Action = (state) => ({
  ...HANDS_OFF,
  table: withNewTurn(state.table, NEW_BATTLE, state.table.rules.variant ?? state.variant),
  game: withNextTurn(state.game),
});

/** Says whose turn a linked battle belongs to. */
export function join(turn: 'this' | 'new'): Action {
  const joined = leavingShow(({ table, shown, ...state }) => {
    const variant = table.rules.variant ?? state.variant;
    const next =
      turn === 'new'
        ? withNewTurn(table, shown.battle, variant)
        : after(table, following(table, shown.battle, variant));
    const game = turn === 'new' ? withNextTurn(state.game) : state.game;
    return { table: { ...next, rules: shown.rules }, game, isOnShow: false };
  });
  return (state) => (waitsToJoin(state) ? joined(state) : {});
}

function anotherBattle(next: (battle: Battle, variant: string) => Battle | null): Action {
  return (state: TutorState) => {
    const battle = state.isOnShow ? null : next(battleInView(state), state.variant);
    return battle
      ? laid(after(state.table, following(state.table, battle, state.variant)), state)
      : {};
  };
}

function following(
  { earlier, battle }: Table,
  next: Battle,
  variant: string,
): Pick<Table, 'earlier' | 'battle'> {
  const commanderUsed = next.entry.commanderUsed || optionsUsed(battle.entry).includes('commander');
  const wasFought = battle.rolls.length > 0 || hasDice(battle.entry);
  return {
    earlier: wasFought ? [...earlier, closed(battle, variant)] : earlier,
    battle: { ...next, entry: { ...next.entry, commanderUsed } },
  };
}

/** Undo reaches back through the turn that has just ended, and no further. */
function withNewTurn(table: Table, battle: Battle, variant: string): Table {
  const past = table.past.slice(table.past.findLastIndex(({ ended }) => ended) + 1);
  const ended = [...table.earlier, closed(table.battle, variant)];
  return after(table, { earlier: [], battle, past }, { ...momentOf(table), ended });
}

/** Its last roll keeps the rules of its time. */
function closed(battle: Battle, inForce: string): Battle {
  const variant = battle.entry.variant ?? knownVariant({ variant: inForce });
  return { ...battle, isOver: true, entry: { ...battle.entry, variant } };
}
