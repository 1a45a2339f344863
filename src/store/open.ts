import { isExpertOption } from '../rules/expert.js';
import { isRulingId } from '../tutor/ruling.js';
import type { Address } from './address.js';
import { NO_BATTLE } from './battle-state.js';
import { EXAMPLE_ROLL } from './roll-entry.js';
import { paramsOfRoll, rollFromParams } from './roll-params.js';
import { VIEWS, type Action, type AddressFault, type TutorState } from './state.js';

const HOME = { place: { view: 'roll', subject: null }, roll: EXAMPLE_ROLL, query: '' } as const;

/** Shows what an address describes. The remembered choice and a stored battle are left alone. */
export function open({ view: named, subject, params }: Address): Action {
  return (state) => {
    if (named === '' && Object.keys(params).length === 0)
      return { ...HOME, ...state.chosen, faults: [] };

    const view = VIEWS.find((known) => known === (named.toLowerCase() || 'roll'));
    const variant = params.variant || 'classic';
    if (!view) return { ...HOME, variant, faults: [{ part: 'view', value: named }] };

    const opened = { place: { view, subject }, variant, query: params.q ?? '', faults: [] };
    const listed = (params.options ?? '').split(/[,\s]+/).filter(Boolean);
    const options = [...new Set(listed.filter(isExpertOption))];
    const faults = listed
      .filter((name) => !isExpertOption(name))
      .map((value): AddressFault => ({ part: 'options', value }));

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
    if (view === 'battle') return { ...opened, options, faults, ...battleFrom(params, state) };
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

/** The address that opens what the state shows, with everything that its ruling depends on. */
export function addressOf(state: TutorState): Address {
  const { place, variant, options } = state;
  const usesOptions = (place.view === 'roll' || place.view === 'battle') && options.length > 0;
  const params = {
    ...paramsOfView(state),
    ...(variant === 'classic' ? {} : { variant }),
    ...(usesOptions ? { options: options.join(',') } : {}),
  };
  return { ...place, params };
}

function paramsOfView({ place, roll, battle, query }: TutorState): Address['params'] {
  if (place.view === 'roll') return paramsOfRoll(roll);
  if (place.view === 'ask') return { q: query };
  if (place.view !== 'battle' || battle.showsFight) return {};
  return { ...battle.armies, ...(battle.stopAt ? { 'stop-at': battle.stopAt } : {}) };
}

function battleFrom(params: Address['params'], { battle }: TutorState): Partial<TutorState> {
  const namesArmies = (params.attacker ?? params.defender) !== undefined;
  const { fight } = battle;
  if (!namesArmies && fight && fight.variant === (params.variant || fight.variant)) {
    return { variant: fight.variant, battle: { ...battle, showsFight: true } };
  }
  const armies = namesArmies
    ? { attacker: params.attacker ?? '', defender: params.defender ?? '' }
    : NO_BATTLE.armies;
  return { battle: { ...battle, armies, stopAt: params['stop-at'] ?? '', showsFight: false } };
}
