import { EXPERT_OPTIONS, type ExpertOption } from '../rules/expert.js';
import { standingOf } from '../rules/fight.js';
import { bySide, type BySide } from '../rules/side.js';
import type { VariantId } from '../rules/variant.js';
import { fightShown } from './battle-selectors.js';
import { NO_ROUND } from './battle-state.js';
import { retryOverflow } from './roll-actions.js';
import { AT_START, AT_VERDICT } from './roll-entry.js';
import { inTurn, type Action, type TutorState } from './state.js';

export function chooseVariant(variant: VariantId): Action {
  const choose: Action = (state) => ({
    variant,
    chosen: { ...state.chosen, variant },
    roll: { ...state.roll, playback: state.roll.isExample ? AT_START : AT_VERDICT },
    battle: { ...state.battle, ...NO_ROUND, armies: armiesToCarryOver(state) },
  });
  return inTurn(choose, retryOverflow);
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

/** A fight cannot change its rules, but a new one can begin where it stands. */
function armiesToCarryOver(state: TutorState): BySide<string> {
  const fight = fightShown(state);
  const standing = fight && standingOf(fight);
  return standing?.status === 'going'
    ? bySide((side) => String(standing.armies[side]))
    : state.battle.armies;
}
