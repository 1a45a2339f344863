import type { LegalBattle } from '../../rules/check.js';
import type { Side } from '../../rules/side.js';
import { goTo } from '../navigation.js';
import type { Target } from '../open.js';
import { type Action, inOrder } from '../state.js';
import { withPlan } from './edit.js';
import { battleFromParams } from './params.js';
import { battleShown, withRoomForDice } from './selectors.js';
import { type BattleState, NO_DICE } from './state.js';

export function setBattleArmies(side: Side, typed: string): Action {
  return ({ battle, variant }) => ({
    battle: withRoomForDice({
      variant,
      battle: {
        ...battle,
        refused: null,
        armies: { ...battle.armies, [side]: typed },
        showsCurrent: false,
      },
    }),
  });
}

export function setStopAt(stopAt: string): Action {
  return plan({ stopAt });
}

export function setOnward(onward: readonly string[]): Action {
  return plan({ onward });
}

/** What is typed belongs to the battle on screen, and is stored with it. */
function plan(typed: Partial<BattleState>): Action {
  return (state) => {
    const battle = { ...state.battle, ...typed };
    const current = battleShown(state);
    return {
      battle: current
        ? { ...battle, turn: battle.turn.with(-1, withPlan(current, battle)) }
        : battle,
    };
  };
}

interface Planned extends Pick<LegalBattle, 'armies' | 'stopAt'> {
  readonly onward?: readonly number[];
}

export function battleTarget({ armies, stopAt, onward = [] }: Planned): Target {
  const params = {
    attacker: String(armies.attacker),
    defender: [armies.defender, ...onward].join('-'),
    ...(stopAt > 1 && { 'stop-at': String(stopAt) }),
  };
  return { view: 'battle', params };
}

/** Goes to the odds of a battle not yet begun. The turn under way is kept. */
export function openBattle(planned: Planned): Action {
  const { params = {} } = battleTarget(planned);
  return inOrder(goTo('battle'), ({ battle }) => ({
    battle: { ...battleFromParams(params, battle), ...NO_DICE },
  }));
}
