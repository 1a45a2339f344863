import { totalLosses } from '../../rules/battle.js';
import { type Edition, rulesOf } from '../../rules/box.js';
import { touch } from '../../store/game/actions.js';
import { setsTraded } from '../../store/game/state.js';
import { type Action, inOrder } from '../../store/state.js';
import { cardFor, outcomeIn, rollsOf } from '../../store/table/selectors.js';
import { workOut } from '../../text/work-out.js';
import { useAct, useEdition, useTutor } from '../context.js';

/** Acts, and notes that the game is still on. */
export function usePlay(): (action: Action) => void {
  const act = useAct();
  return (action) => act(inOrder(action, touch(Date.now())));
}

/** The turn's trades with their values, and the set that comes after them. */
export function useTrades() {
  const turn = useTutor((state) => state.game.turn);
  const edition = useEdition();
  const { sets } = rulesOf(edition.box);
  const fixed = 'fixed' in sets ? sets.fixed : null;
  const trades = turn.trades.map((trade, at) => {
    const nth = turn.setsBefore + at + 1;
    return fixed
      ? { ...trade, at, nth: null, value: trade.kind && fixed[trade.kind], note: undefined }
      : { ...trade, at, ...rising(nth, edition) };
  });
  return { trades, fixed, next: fixed ? null : rising(setsTraded(turn) + 1, edition) };
}

function rising(nth: number, edition: Edition) {
  const { armies = 0, note } = workOut('set-value', { set: nth }, edition);
  return { nth, value: armies, note };
}

/** What the reader's own table says of the turn. */
export function useAttacks() {
  const { earlier, battle, rules } = useTutor((state) => state.table);
  const inForce = useTutor((state) => state.variant);
  const { hasCaptured, trades } = useTutor((state) => state.game.turn);
  const variant = rules.variant ?? inForce;
  const fought = [...earlier, battle].filter((it) => rollsOf(it, variant).length > 0);
  const byDice = fought.length > 0 ? cardFor(fought, variant) : 'unknown';
  // Nobody is knocked out without a capture.
  const seen = trades.some((it) => it.isLate) ? 'earned' : byDice;
  return {
    battles: fought.length,
    captures: fought.filter(({ entry }) => outcomeIn(entry, variant) === 'captured').length,
    losses: totalLosses(fought.flatMap((it) => rollsOf(it, variant))),
    seen,
    card: hasCaptured ? 'earned' : seen,
  } as const;
}
