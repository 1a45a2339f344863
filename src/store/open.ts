import { dequal } from 'dequal/lite';
import { isCount } from '../rules/armies.js';
import { boxImpliedBy, isBoxId } from '../rules/box.js';
import { EXPERT_OPTIONS, isExpertOption } from '../rules/expert.js';
import { type Address, formatHash, tidied } from './address.js';
import {
  contradictionIn,
  optionsListed,
  paramsOfDice,
  paramsOfRules,
  rulesFrom,
} from './link-rules.js';
import { goTo } from './navigation.js';
import {
  type Action,
  type AddressFault,
  NO_QUERY,
  type Place,
  type Rules,
  type TutorState,
  VIEWS,
} from './state.js';
import { hasDice, isCounted } from './table/entry.js';
import {
  battleFromParams,
  pairFrom,
  paramOfPair,
  paramsOfBattle,
  paramsOfRoll,
  rollFromParams,
} from './table/params.js';
import { hasRolled, isUnderWay, rulesOfTable, tableInView } from './table/selectors.js';
import {
  type Battle,
  CLAIMABLE_LOSSES,
  EMPTY_TABLE,
  HANDS_OFF,
  NEW_BATTLE,
  type Table,
} from './table/state.js';

type Params = Address['params'];

const HOME: Place = { view: 'home', subject: null };

/** A screen to link to, as the user left it or else with `battle` on show. */
export interface Target {
  readonly view: Place['view'];
  readonly subject?: string | null;
  readonly battle?: Battle;
  /** What is asked, in place of what was typed. */
  readonly query?: string;
}

/** The address that opens a screen, with everything that its ruling depends on. */
export function addressOf(state: TutorState, target: Target = state.place): Address {
  const { view, subject = null, battle } = target;
  const { query, reading, cursor } =
    target.query === undefined ? state : { ...state, ...NO_QUERY, query: target.query };
  const frame = target === state.place && cursor > 0 && { frame: String(cursor + 1) };
  if (view === 'battle') {
    const table = battle ? { ...EMPTY_TABLE, battle } : tableInView(state);
    const rules = battle ? state : { ...state, ...rulesOfTable(state) };
    const link = linkTo(table, rules);
    const { box } = paramsOfRules(rules);
    const named = box && !boxImpliedBy(rules.variant) && { box };
    const claim = subject === 'dispute' && paramOfPair('claim', state.claim);
    return { view: link.view, subject, params: { ...link.params, ...named, ...claim, ...frame } };
  }
  const params = {
    ...(view === 'ask' && {
      q: query,
      ...(reading.index !== null && { reading: String(reading.index + 1) }),
      ...(reading.isSwapped && { swap: '1' }),
    }),
    ...frame,
    ...paramsOfRules({ ...state, options: [] }),
  };
  return { view: view === 'home' ? '' : view, subject, params };
}

export function hashOf(state: TutorState, target?: Target): string {
  return formatHash(addressOf(state, target));
}

/** Goes to where an address was, as Back does, and keeps everything entered and picked since. */
export function returnTo(address: Address): Action {
  return (state) => {
    const { place, cursor, query, reading, shown, ...opened } = {
      ...state,
      ...open(address)(state),
    };
    const isOnShow =
      place.view === 'battle' && shown === state.shown ? opened.isOnShow : state.isOnShow;
    return {
      ...goTo(place.view, place.subject)({ ...state, isOnShow }),
      isOnShow,
      cursor,
      query,
      reading,
    };
  };
}

/** Shows what an address describes. The remembered choice and the reader's turn are left alone. */
export function open({ view: named, damage, ...address }: Address): Action {
  const subject = address.subject?.toLowerCase() ?? null;
  const params = tidied(address.params);
  return (state) => {
    const fresh = { place: HOME, cursor: 0, ...NO_QUERY, ...HANDS_OFF, faults: [] };
    const broken = damage ?? contradictionIn(params);
    if (broken) return { ...fresh, ...state.chosen, faults: [{ part: 'link', value: broken }] };

    const namesRoll = (params.attacker ?? params.defender ?? params.armies) !== undefined;
    // With dice or armies, a link means the same to everyone.
    const isForAll = namesRoll || /\d\D+\d/.test(params.q ?? '');
    const own = isForAll ? { ...state.chosen, variant: 'classic', options: [] } : state.chosen;
    const rules = rulesFrom(params, own);
    const path = named.toLowerCase() || (namesRoll ? 'roll' : 'home');
    const view = VIEWS.find((it) => it === (path === 'roll' ? 'battle' : path));
    if (!view) return { ...fresh, ...rules, faults: [{ part: 'view', value: named }] };

    return {
      ...fresh,
      place: { view, subject },
      cursor: indexFrom(params.frame),
      autoplay: params.play !== undefined,
      ...rules,
      query: params.q ?? '',
      reading: {
        index: (params.reading ?? params.swap) ? indexFrom(params.reading) : null,
        isSwapped: params.swap !== undefined,
      },
      ...(view === 'battle' && openTable(path, params, { ...state, ...rules })),
    };
  };
}

/** Dice or armies go on show, unless they are those of a table that the reader already has. */
function openTable(path: string, params: Params, state: TutorState): Partial<TutorState> {
  const unknown = optionsListed(params).filter((name) => !isExpertOption(name));
  const rules = { variant: state.variant, options: state.options };
  const roll = path === 'roll' ? rollFromParams(params, rules.options) : null;
  const battle = roll ? { ...NEW_BATTLE, entry: roll.entry } : battleFromParams(params);
  const linked = { ...EMPTY_TABLE, battle, rules };
  const opened = {
    ...rules,
    claim: pairFrom(params.claim, CLAIMABLE_LOSSES),
    faults: [
      ...unknown.map((value): AddressFault => ({ part: 'options', value })),
      ...(roll?.faults ?? []),
    ],
  };

  const { table, shown } = state;
  if (!isUnderWay(linked) && battle.onward.length === 0) {
    if (!isUnderWay(table) && !battle.stopAt) return { ...opened, isOnShow: false };
    const named = {
      ...((params.variant || isBoxId(params.box)) && { variant: rules.variant }),
      ...(params.options && { options: rules.options }),
    };
    const own = { ...rules, ...(isUnderWay(table) && table.rules), ...named };
    const planned = { ...table.battle, stopAt: battle.stopAt || table.battle.stopAt };
    const next = { ...table, battle: planned, rules: own };
    return { ...opened, ...own, table: dequal(next, table) ? table : next, isOnShow: false };
  }
  const link = linkTo(linked, rules);
  const isAt = (it: Table) => {
    const played = { ...rules, ...it.rules };
    const unrolled = {
      ...it,
      battle: {
        ...it.battle,
        dice: battle.dice,
        entry: { ...it.battle.entry, thrown: NEW_BATTLE.entry.thrown },
      },
    };
    return dequal(link, linkTo(it, played)) || dequal(link, linkTo(unrolled, played));
  };
  if (isAt(table)) return { ...opened, ...table.rules, isOnShow: false };
  return isAt(shown)
    ? { ...opened, ...shown.rules, isOnShow: true }
    : { ...opened, shown: linked, isOnShow: true };
}

/** A table's link gives the roll in view or, before the first, the battle planned. */
function linkTo(table: Table, { variant, options }: Rules): Pick<Address, 'view' | 'params'> {
  const { entry } = table.battle;
  if (hasDice(entry)) {
    // A changed die can outlast its option, and a roll the rules that it was settled by.
    const used = EXPERT_OPTIONS.filter(
      (it) => options.includes(it) || entry.changes.some(({ option }) => option === it),
    );
    const rules = paramsOfDice({ variant: entry.variant ?? variant, options: used });
    return { view: 'roll', params: { ...paramsOfRoll(entry), ...rules } };
  }
  const planned = isCounted(entry.armies) && !hasRolled(table) && paramsOfBattle(table.battle);
  return { view: 'battle', params: { ...planned, ...paramsOfDice({ variant, options }) } };
}

/** Links count from 1. */
function indexFrom(param?: string): number {
  return isCount(Number(param)) ? Number(param) - 1 : 0;
}
