import { EXPERT_OPTIONS, type ExpertOption } from '../rules/expert.js';
import type { VariantId } from '../rules/variant.js';
import { NO_ROUND } from './battle-state.js';
import { AT_START, AT_VERDICT } from './roll-entry.js';
import type { Action } from './state.js';

export function chooseVariant(variant: VariantId): Action {
  return ({ chosen, roll, battle }) => ({
    variant,
    chosen: { ...chosen, variant },
    roll: { ...roll, playback: roll.isExample ? AT_START : AT_VERDICT },
    battle: { ...battle, ...NO_ROUND },
  });
}

export function switchOption(option: ExpertOption, on: boolean): Action {
  return (state) => {
    const options = EXPERT_OPTIONS.filter((it) =>
      it === option ? on : state.options.includes(it),
    );
    const changes = state.roll.changes.filter((change) => options.includes(change.option));
    return { options, chosen: { ...state.chosen, options }, roll: { ...state.roll, changes } };
  };
}
