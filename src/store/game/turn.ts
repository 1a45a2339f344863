import type { Way } from '../../rules/edition.js';
import { outcomeOf, replay, type Roll } from '../../rules/battle.js';
import { commitGame, makeMove } from '../history.js';
import { type Action, gameInView } from '../state.js';
import {
  type Game,
  NEW_BATTLE,
  NEW_TURN,
  NO_DICE,
  NO_GAME,
  type Turn,
  type TurnPart,
} from './game.js';
import { battlesOf, isOpen } from './table.js';

/** Sets one of the turn's inputs. Doing so also starts the game's count of traded sets. */
export function setSum<Part extends Exclude<keyof Turn, 'part' | 'battles' | 'mayHaveCaptured'>>(
  part: Part,
  value: Turn[Part],
  continues = false,
): Action {
  return makeMove(
    part,
    (game) => {
      const turn = { ...game.turn, [part]: value };
      const ownCards = turn.trades.some((trade) => !trade.isLate) ? turn.ownCards : 0;
      return { ...game, turn: { ...turn, ownCards }, setsBefore: game.setsBefore ?? 0 };
    },
    continues,
  );
}

/** Switching parts enters nothing, so it adds no step to the history. */
export function showPart(part: TurnPart): Action {
  return (state) => {
    const { page } = state;
    const before = gameInView(state);
    const game = { ...before, turn: { ...before.turn, part } };
    return page.preview ? { page: { ...page, preview: { ...page.preview, game } } } : { game };
  };
}

export function winGame(wonBy: Way): Action {
  return makeMove('win', (game) => ({ ...game, wonBy }));
}

export function setSetsBefore(setsBefore: number, continues = false): Action {
  return makeMove('sets', (game) => ({ ...game, setsBefore }), continues);
}

export function setsTraded({ setsBefore, turn }: Game): number {
  return (setsBefore ?? 0) + turn.trades.length;
}

/** Only the rules and the count of sets outlast a turn. `null` while a roll is open. */
export function withNextTurn(game: Game): Game | null {
  if (isOpen(game.dice)) return null;
  const setsBefore = game.setsBefore === null ? null : setsTraded(game);
  return { ...game, dice: NO_DICE, battle: NEW_BATTLE, turn: NEW_TURN, setsBefore, wonBy: null };
}

export const nextTurn: Action = makeMove('next-turn', withNextTurn);

export const newGame: Action = (state) =>
  commitGame('new-game', { ...NO_GAME, rules: state.chosen })(state);

/** The players say that a game untouched for a day is still on. */
export function resumeGame(now: number): Action {
  return () => ({ playedAt: now });
}

/** How a battle ended, if its armies were counted. */
export function outcomeOfRolls(rolls: readonly Roll[]) {
  const last = rolls.at(-1);
  return last ? outcomeOf(replay(last).armiesLeft) : null;
}

/** Whether the turn's dice have earned its card. Only counted armies can tell. */
export function cardFor(game: Game): 'earned' | 'none' | 'unknown' {
  const battles = battlesOf(game);
  if (battles.some((rolls) => outcomeOfRolls(rolls) === 'captured')) return 'earned';
  const mayHaveFallen = (roll: Roll) => {
    const { losses, armiesLeft } = replay(roll);
    return losses.defender > 0 && !armiesLeft.defender;
  };
  const isUnsure = isOpen(game.dice) || game.turn.mayHaveCaptured;
  return isUnsure || battles.flat().some(mayHaveFallen) ? 'unknown' : 'none';
}
