import { valueNthSet } from '../../rulebook/tools.js';
import { totalLosses } from '../../rules/battle.js';
import { rulesOf } from '../../rules/box.js';
import { type Edition } from '../../rules/edition.js';
import { fixedValuesIn } from '../../rules/cards.js';
import { battlesOf } from '../../store/game/table.js';
import { cardFor, outcomeOfRolls, setsTraded } from '../../store/game/turn.js';
import { gameInView } from '../../store/state.js';
import { useTutor } from '../context.js';

export function useTurn() {
  return useTutor((state) => gameInView(state).turn);
}

/** The turn's trades with their values, and the set that comes after them. */
export function useTrades() {
  const game = useTutor(gameInView);
  const fixed = fixedValuesIn(rulesOf(game.rules.box), game.way === 'missions');
  const trades = game.turn.trades.map((trade, at) => {
    const nth = (game.setsBefore ?? 0) + at + 1;
    return fixed
      ? {
          ...trade,
          at,
          nth: null,
          value: (trade.kind && fixed[trade.kind]) ?? null,
        }
      : { ...trade, at, ...priceNthSet(nth, game.rules) };
  });
  return { trades, fixed, next: fixed ? null : priceNthSet(setsTraded(game) + 1, game.rules) };
}

function priceNthSet(nth: number, edition: Edition) {
  const set = valueNthSet(nth, edition.box);
  return { nth, value: set.armies, isBorrowed: set.isBorrowed };
}

/** The turn's battles, captures and losses, and whether they earned a card. */
export function useAttacks() {
  const game = useTutor(gameInView);
  const { hasCaptured, trades } = game.turn;
  const battles = battlesOf(game);
  const byDice = battles.length > 0 ? cardFor(game) : 'unknown';
  // Nobody is knocked out without a capture.
  const seen = trades.some((it) => it.isLate) ? 'earned' : byDice;
  return {
    battles: battles.length,
    captures: battles.filter((rolls) => outcomeOfRolls(rolls) === 'captured').length,
    losses: totalLosses(battles.flat()),
    seen,
    card: hasCaptured ? 'earned' : seen,
  } as const;
}
