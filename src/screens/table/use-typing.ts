import { useRef } from 'react';
import { isWithin, moveFocus } from '../../components/focus.js';
import { mainAction } from '../../store/game/battle.js';
import { removeDie } from '../../store/game/change-die.js';
import { tapKey } from '../../store/game/dice.js';
import { slotsOf } from '../../store/game/table.js';
import { undo } from '../../store/history.js';
import { type Action, gameInView, NOTHING_PENDING } from '../../store/state.js';
import { useAct, useHost } from '../context.js';
import { useKeys } from '../shared/use-keys.js';

const DIGITS = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];

/** Digits fill the attacker's slots, then the defender's. `v` skips ahead to the defender. */
export function useTyping(hasKeys: boolean) {
  const { keys, store } = useHost();
  const act = useAct();
  const defendsAgainst = useRef<unknown>(null);

  /** Moves the focus off any button, or typing the spaces of "6 4 1" would press it. */
  function enter(action: Action) {
    act(action);
    moveFocus(area.current);
  }

  function typeDigit(digit: number, event: KeyboardEvent) {
    const state = store.getState();
    const game = gameInView(state);
    const attack = game.dice.attacker;
    if (isWithin(event, '.keys.defender') && attack.length > 0) {
      defendsAgainst.current = attack;
    }
    const isDefense = defendsAgainst.current === attack || attack.length >= slotsOf(game).attacker;
    enter(tapKey(state.selected?.side ?? (isDefense ? 'defender' : 'attacker'), digit));
  }

  function toDefender() {
    const attack = gameInView(store.getState()).dice.attacker;
    if (attack.length > 0) defendsAgainst.current = attack;
  }

  const handlers = {
    ...Object.fromEntries(
      DIGITS.map((digit) => [
        digit,
        (event: KeyboardEvent) => event.repeat || typeDigit(digit, event),
      ]),
    ),
    v: toDefender,
    V: toDefender,
    Enter: () => enter(mainAction),
    Backspace: () => enter((state) => (state.selected ? removeDie : undo)(state)),
    Escape: () => store.setState(NOTHING_PENDING),
  };
  const area = useKeys(keys, hasKeys ? handlers : {});
  return area;
}
