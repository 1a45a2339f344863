import { isRulingId } from '../rulebook/rulebook.js';
import { isExpertOption, type ExpertOption } from '../rules/expert.js';
import { isStandard } from '../rules/variant.js';
import { formatHash, type Address } from './address.js';
import { battleAhead, battleShown } from './battle/selectors.js';
import { NO_BATTLE, NO_DICE, type BattleState } from './battle/state.js';
import { EXAMPLE_ROLL } from './roll-entry.js';
import { paramsOfRoll, rollFromParams } from './roll-params.js';
import {
  VIEWS,
  type Action,
  type AddressFault,
  type Place,
  type TutorState,
  type View,
} from './state.js';

const HOME = { place: { view: 'roll', subject: null }, roll: EXAMPLE_ROLL, query: '' } as const;

/** Shows what an address describes. The remembered choice and a stored battle are left alone. */
export function open(address: Address): Action {
  return (before) => {
    const state = { ...before, ...show(address)(before) };
    // Half a round tapped in for one battle may not be legal in another.
    const isSameBattle = JSON.stringify(battleAhead(state)) === JSON.stringify(battleAhead(before));
    return isSameBattle ? state : { ...state, battle: { ...state.battle, ...NO_DICE } };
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
    ...(target.params ?? paramsOfView(state, view)),
    ...(isStandard(variant) ? {} : { variant }),
    ...(options.length > 0 ? { options: options.join(',') } : {}),
  };
  return { view, subject, params };
}

export function hashOf(state: TutorState, target?: Target): string {
  return formatHash(addressOf(state, target));
}

function show({ view: named, subject, params }: Address): Action {
  return ({ chosen, battle }) => {
    if (named === '' && Object.keys(params).length === 0) return { ...HOME, ...chosen, faults: [] };

    const view = VIEWS.find((known) => known === (named.toLowerCase() || 'roll'));
    const variant = params.variant || 'classic';
    if (!view) return { ...HOME, variant, faults: [{ part: 'view', value: named }] };

    const opened = { place: { view, subject }, variant, query: params.q ?? '', faults: [] };
    const { options, faults } = optionsFrom(params.options ?? '');
    if (view === 'roll') {
      const linked = rollFromParams(params, options);
      return {
        ...opened,
        place: HOME.place,
        options,
        roll: linked.roll,
        faults: [...faults, ...linked.faults],
      };
    }
    if (view === 'battle') {
      return { ...opened, options, faults, battle: battleFrom(params, battle) };
    }
    if (view === 'rules' && subject !== null && !isRulingId(subject)) {
      return {
        ...opened,
        place: { view, subject: null },
        faults: [{ part: 'rule', value: subject }],
      };
    }
    return opened;
  };
}

function optionsFrom(param: string) {
  const listed = [...new Set(param.split(/[,\s]+/).filter(Boolean))];
  const unknown = listed.filter((name) => !isExpertOption(name));
  return {
    options: listed.filter(isExpertOption),
    faults: unknown.map((value): AddressFault => ({ part: 'options', value })),
  };
}

/** An address that names no armies is that of the battle under way, if there is one. */
function battleFrom(params: Address['params'], battle: BattleState): BattleState {
  const namesArmies = (params.attacker ?? params.defender) !== undefined;
  const armies = namesArmies
    ? { attacker: params.attacker ?? '', defender: params.defender ?? '' }
    : NO_BATTLE.armies;
  return { ...battle, armies, stopAt: params['stop-at'] ?? '', showsCurrent: !namesArmies };
}

function paramsOfView(state: TutorState, view: View): Address['params'] {
  const { roll, battle, query } = state;
  if (view === 'roll') return paramsOfRoll(roll);
  if (view === 'ask') return { q: query };
  if (view !== 'battle') return {};
  return {
    ...(battleShown(state) ? {} : battle.armies),
    ...(battle.stopAt ? { 'stop-at': battle.stopAt } : {}),
  };
}

function optionsOfView({ options, roll }: TutorState, view: View): readonly ExpertOption[] {
  if (view !== 'roll') return view === 'battle' ? options : [];
  // A changed die can outlast its option: a battle's link or the way back to a roll leaves it off.
  return [...new Set([...options, ...roll.changes.map(({ option }) => option)])];
}
