import type { Way } from '../rules/edition.js';
import { type Entered, numberOrText } from '../rules/typed.js';
import { NO_GAME } from './game/game.js';
import { commitGame } from './history.js';
import { goToTarget } from './navigation.js';
import { withBox } from './rules.js';
import { type Action, gameInView, inOrder, type SetUp, type TutorState } from './state.js';

/** A link with a number of players shows the questions with that answer, but saves nothing yet. */
export function setUpInView({ page, setUp }: Pick<TutorState, 'page' | 'setUp'>) {
  const linked = page.entries?.players;
  const players: Entered | null =
    linked === undefined ? setUp.players : numberOrText(String(linked));
  return { ...setUp, players, step: linked === undefined ? setUp.step : 0 };
}

export function editSetUp(change: Partial<SetUp>): Action {
  return (state) => {
    const { players, ...shown } = setUpInView(state);
    const isCount = typeof players === 'number' && players > 0;
    return {
      setUp: { ...shown, players: isCount ? players : null, ...change },
      page: { ...state.page, entries: null },
    };
  };
}

/** Begins a new game in the box that was set up, with its sets counted from the first. */
export function startFirstTurn(way: Way): Action {
  return (state) => {
    const rules = withBox(state.chosen, gameInView(state).rules.box);
    return inOrder(
      editSetUp({ step: 0 }),
      goToTarget({ view: 'turn', preview: null }),
      commitGame('new-game', { ...NO_GAME, rules, way, setsBefore: 0, hasBegun: true }),
      // Where there was no game, there is none for Undo to bring back.
      ({ history }) => ({ playedAt: null, history: state.game.hasBegun ? history : state.history }),
    )(state);
  };
}
