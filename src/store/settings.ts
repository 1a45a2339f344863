import { EXPERT_OPTIONS, type ExpertOption } from '../rules/expert.js';
import { summarize } from '../rules/battle.js';
import { bySide, type BySide } from '../rules/side.js';
import type { VariantId } from '../rules/variant.js';
import { battleShown } from './battle/selectors.js';
import { NO_DICE } from './battle/state.js';
import { retryOverflow } from './roll-actions.js';
import { AT_START, AT_VERDICT } from './roll-entry.js';
import { inOrder, type Action, type TutorState } from './state.js';

export function chooseVariant(variant: VariantId): Action {
  const choose: Action = (state) => ({
    variant,
    chosen: { ...state.chosen, variant },
    roll: { ...state.roll, playback: state.roll.isExample ? AT_START : AT_VERDICT },
    battle: { ...state.battle, ...NO_DICE, armies: armiesToCarryOver(state) },
  });
  return inOrder(choose, retryOverflow);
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

/** A battle cannot change its rules, but a new one can begin where it stands. */
function armiesToCarryOver(state: TutorState): BySide<string> {
  const current = battleShown(state);
  const summary = current && summarize(current);
  return summary?.status === 'going'
    ? bySide((side) => String(summary.armies[side]))
    : state.battle.armies;
}
