import { EXPERT_OPTIONS, type ExpertOption } from '../rules/expert.js';
import type { VariantId } from '../rules/variant.js';
import type { Action, Rules } from './state.js';
import { isUnderWay } from './table/selectors.js';
import { HANDS_OFF, type Table } from './table/state.js';

export function chooseVariant(variant: VariantId): Action {
  return choose({ variant });
}

export function switchOption(option: ExpertOption, on: boolean): Action {
  return (state) => {
    const options = EXPERT_OPTIONS.filter((it) =>
      it === option ? on : state.options.includes(it),
    );
    return choose({ options })(state);
  };
}

/** A choice holds from the next roll on. Made beside a roll on show, it leaves the turn alone. */
function choose(rules: Partial<Rules>): Action {
  const playedBy = (table: Table) =>
    isUnderWay(table) ? { ...table, rules: { ...table.rules, ...rules } } : table;
  return ({ chosen, table, shown, isOnShow, place }) => ({
    ...rules,
    ...HANDS_OFF,
    chosen: { ...chosen, ...rules },
    shown: playedBy(shown),
    table: isOnShow && place.view === 'battle' ? table : playedBy(table),
  });
}
