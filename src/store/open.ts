import { isCount } from '../rules/armies.js';
import { isExpertOption, type ExpertOption } from '../rules/expert.js';
import { isStandard } from '../rules/variant.js';
import { type Address, formatHash, tidied } from './address.js';
import { battleFromParams, paramsOfBattle } from './battle/params.js';
import { battleAhead } from './battle/selectors.js';
import { NEW_BATTLE, NO_DICE } from './battle/state.js';
import { goTo } from './navigation.js';
import { showRoll } from './roll/actions.js';
import { claimFrom, paramsOfClaim, paramsOfRoll, rollFromParams } from './roll/params.js';
import type { RollEntry, RollState } from './roll/state.js';
import {
  type Action,
  type AddressFault,
  NO_QUERY,
  type Place,
  type TutorState,
  type View,
  VIEWS,
} from './state.js';

const HOME: Place = { view: 'home', subject: null };
const ROLL_PANELS = ['why', 'more', 'dispute'];

/** Shows what an address describes. The remembered choice and a stored battle are left alone. */
export function open(address: Address): Action {
  return (before) => {
    const state = { ...before, ...show(address)(before) };
    // Half a round tapped in for one battle may not be legal in another.
    const isSameBattle = JSON.stringify(battleAhead(state)) === JSON.stringify(battleAhead(before));
    return isSameBattle
      ? state
      : { ...state, battle: { ...state.battle, ...NO_DICE, announced: NEW_BATTLE.announced } };
  };
}

/** A screen to link to. Without `params`, it is that screen as the user left it. */
export type Target = Pick<Place, 'view'> & Partial<Pick<Address, 'subject' | 'params'>>;

/** The address that opens a screen, with everything that its ruling depends on. */
export function addressOf(state: TutorState, target: Target = state.place): Address {
  const { view, subject = null } = target;
  const { variant } = state;
  const options = optionsOfView(state, view);
  const params = {
    ...(target.params ?? paramsOfView(state, view, subject)),
    ...(target === state.place && state.cursor > 0 ? { frame: String(state.cursor + 1) } : {}),
    ...(isStandard(variant) ? {} : { variant }),
    ...(options.length > 0 ? { options: options.join(',') } : {}),
  };
  return { view: view === 'home' ? '' : view, subject, params };
}

export function hashOf(state: TutorState, target?: Target): string {
  return formatHash(addressOf(state, target));
}

/** Goes to where an address was, as Back does, and keeps everything entered and picked since. */
export function returnTo(address: Address): Action {
  return (state) => {
    const { place, cursor, query, reading } = { ...state, ...show(address)(state) };
    return { ...goTo(place.view, place.subject)(state), cursor, query, reading };
  };
}

function show({ view: named, damage, ...address }: Address): Action {
  const subject = address.subject?.toLowerCase() ?? null;
  const params = tidied(address.params);
  return (state) => {
    const fresh = { place: HOME, cursor: 0, ...NO_QUERY, faults: [] };
    if (damage) return { ...fresh, faults: [{ part: 'link', value: damage }] };
    if (named === '' && Object.keys(params).length === 0) return { ...fresh, ...state.chosen };

    const namesRoll = (params.attacker ?? params.defender ?? params.armies) !== undefined;
    const view = VIEWS.find((it) => it === (named.toLowerCase() || (namesRoll ? 'roll' : 'home')));
    const variant = params.variant || 'classic';
    if (!view) return { ...fresh, variant, faults: [{ part: 'view', value: named }] };

    const opened = {
      ...fresh,
      place: { view, subject },
      cursor: indexFrom(params.frame),
      variant,
      query: params.q ?? '',
      reading: { index: indexFrom(params.reading), isSwapped: params.swap !== undefined },
    };
    const { options, faults } = optionsFrom(params.options ?? '');
    if (view === 'roll') {
      const linked = rollFromParams(params, options);
      return {
        ...opened,
        place: { view, subject: ROLL_PANELS.find((panel) => panel === subject) ?? null },
        options,
        roll: { ...rollShowing(linked.entry, state), claim: claimFrom(params.claim) },
        faults: [...faults, ...linked.faults],
      };
    }
    if (view === 'battle') {
      return { ...opened, options, faults, battle: battleFromParams(params, state.battle) };
    }
    return opened;
  };
}

/** Links count from 1. */
function indexFrom(param?: string): number {
  return isCount(Number(param)) ? Number(param) - 1 : 0;
}

/** The address of the roll in hand leaves it the user's own. */
function rollShowing(entry: RollEntry, state: TutorState): RollState {
  const written = (it: RollEntry) => JSON.stringify(paramsOfRoll(it));
  if (written(entry) === written(state.roll.entry)) return state.roll;
  return showRoll(entry)(state).roll ?? state.roll;
}

function optionsFrom(param: string) {
  const listed = [...new Set(param.split(/[,\s]+/).filter(Boolean))];
  const unknown = listed.filter((name) => !isExpertOption(name));
  return {
    options: listed.filter(isExpertOption),
    faults: unknown.map((value): AddressFault => ({ part: 'options', value })),
  };
}

function paramsOfView(state: TutorState, view: View, subject: string | null): Address['params'] {
  const { roll, query, reading } = state;
  if (view === 'roll') {
    return { ...paramsOfRoll(roll.entry), ...(subject === 'dispute' && paramsOfClaim(roll.claim)) };
  }
  if (view === 'ask') {
    return {
      q: query,
      ...(reading.index > 0 && { reading: String(reading.index + 1) }),
      ...(reading.isSwapped && { swap: '1' }),
    };
  }
  return view === 'battle' ? paramsOfBattle(state) : {};
}

function optionsOfView({ options, roll }: TutorState, view: View): readonly ExpertOption[] {
  if (view !== 'roll') return view === 'battle' ? options : [];
  // A changed die can outlast its option: a battle's link or the way back to a roll leaves it off.
  return [...new Set([...options, ...roll.entry.changes.map(({ option }) => option)])];
}
