import { boxImpliedBy, type BoxId } from '../rules/box.js';
import { EXPERT_OPTIONS, type ExpertOption } from '../rules/expert.js';
import type { VariantId } from '../rules/variant.js';
import { type Action, inOrder, knownVariant, type Rules, withBox } from './state.js';
import { isUnderWay } from './table/selectors.js';
import { HANDS_OFF, type Table } from './table/state.js';

export function chooseBox(box: BoxId | null): Action {
  return inOrder(
    (state) => playBy({ variant: withBox(box, knownVariant(state)).variant })(state),
    ({ chosen }) => ({ box, chosen: { ...chosen, ...withBox(box, chosen.variant) } }),
  );
}

/** A special battle, the usual dice again, or the box that has these dice. */
export function chooseVariant(variant: VariantId): Action {
  const box = boxImpliedBy(variant);
  return box
    ? chooseBox(box)
    : inOrder(playBy({ variant }), ({ chosen }) => ({
        chosen: { ...chosen, ...withBox(chosen.box, variant) },
      }));
}

/** In place of a box or a variant that does not exist, the reader's own. */
export const dropUnknownRules: Action = (state) => ({
  ...playBy({ variant: knownVariant(state.chosen) })(state),
  box: state.chosen.box,
});

export function switchOption(option: ExpertOption, on: boolean): Action {
  return (state) => {
    const options = EXPERT_OPTIONS.filter((it) =>
      it === option ? on : state.options.includes(it),
    );
    return { ...playBy({ options })(state), chosen: { ...state.chosen, options } };
  };
}

/** It holds from the next roll on. Beside a roll on show, it leaves the turn alone. */
function playBy(rules: Partial<Rules>): Action {
  const playedBy = (table: Table) =>
    isUnderWay(table) ? { ...table, rules: { ...table.rules, ...rules } } : table;
  return ({ table, shown, isOnShow, place }) => ({
    ...rules,
    ...HANDS_OFF,
    shown: playedBy(shown),
    table: isOnShow && place.view === 'battle' ? table : playedBy(table),
  });
}
