import { summarize } from '../rules/battle.js';
import { EXPERT_OPTIONS, type ExpertOption } from '../rules/expert.js';
import { bySide, type BySide } from '../rules/side.js';
import type { VariantId } from '../rules/variant.js';
import { battleShown } from './battle/selectors.js';
import { NEW_BATTLE, NO_DICE } from './battle/state.js';
import type { Action, TutorState } from './state.js';

export function chooseVariant(variant: VariantId): Action {
  return (state) => ({
    variant,
    chosen: { ...state.chosen, variant },
    roll: { ...state.roll, refused: null },
    battle: {
      ...state.battle,
      ...NO_DICE,
      announced: NEW_BATTLE.announced,
      armies: armiesToCarryOver(state),
    },
  });
}

export function switchOption(option: ExpertOption, on: boolean): Action {
  return (state) => {
    const options = EXPERT_OPTIONS.filter((it) =>
      it === option ? on : state.options.includes(it),
    );
    const { entry } = state.roll;
    const changes = entry.changes.filter((change) => options.includes(change.option));
    const roll = { ...state.roll, entry: { ...entry, changes } };
    return { options, chosen: { ...state.chosen, options }, roll };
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
