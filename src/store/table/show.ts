import { goTo } from '../navigation.js';
import { type Action, inOrder, type View } from '../state.js';
import { isUnderWay } from './selectors.js';
import { type Battle, EMPTY_TABLE, NEITHER } from './state.js';

/** Shows a roll or a battle from elsewhere, on a table of its own. */
export function putOnShow(battle: Battle): Action {
  return inOrder(
    ({ variant, options }) => ({
      shown: { ...EMPTY_TABLE, battle, rules: { variant, options } },
      isOnShow: true,
      claim: NEITHER,
    }),
    goTo('battle'),
  );
}

/** Goes to the reader's own table, where a link's rules have no say. */
export const toOwnTable: Action = inOrder(
  ({ isOnShow, chosen }) => (isOnShow ? { ...chosen, isOnShow: false, claim: NEITHER } : {}),
  goTo('battle'),
);

/** A turn under way comes before whatever was on show. */
export const toTable: Action = (state) =>
  (isUnderWay(state.table) ? toOwnTable : goTo('battle'))(state);

export const backOnShow: Action = inOrder(() => ({ isOnShow: true }), goTo('battle'));

/** A tab leads away from the rules that a link brought, unless they are all that the reader has. */
export function toTab(view: View): Action {
  return inOrder(
    ({ isOnShow, place, chosen }) =>
      chosen.box || (isOnShow && place.view === 'battle') ? chosen : {},
    view === 'battle' ? toTable : goTo(view),
  );
}
