import { type Game, NEITHER } from './game/game.js';
import { hasBattle } from './game/table.js';
import type { Preview } from './page.js';
import {
  type Action,
  gameInView,
  NOTHING_PENDING,
  type Move,
  type HistoryStep,
  type TutorState,
} from './state.js';

/** Enough to go back through a long attack. */
const MOST_UNDOS = 200;
const DAY = 24 * 60 * 60 * 1000;

/**
 * Makes a move in the game in view. If `change` gives `null`, nothing happens. A move that
 * `continues` the last, such as a second keystroke in a field, is undone together with it.
 */
export function makeMove(
  move: Move,
  change: (game: Game, state: TutorState) => Game | null,
  continues = false,
): Action {
  return (state) => {
    const game = change(gameInView(state), state);
    if (!game) return {};
    return staysInPreview(state)
      ? editPreview(move, { game })(state)
      : commitGame(move, { ...game, hasBegun: true }, continues)(state);
  };
}

/** An entry turns a preview into the reader's game, unless it is a whole roll or a game has begun. */
function staysInPreview({ game, page: { preview } }: TutorState): boolean {
  return preview !== null && (preview.isRoll || game.hasBegun);
}

/** Makes this the reader's game, as one step of its history, and shows it. */
export function commitGame(move: Move, game: Game, continues = false): Action {
  return ({ page, history, game: before }) => ({
    ...noteMove(move),
    game,
    history:
      continues && history.at(-1)?.move === move
        ? history
        : pushStep(history, { move, game: before, preview: page.preview }),
    page: { ...page, preview: null, claim: NEITHER },
  });
}

export function pushStep(history: readonly HistoryStep[], step: HistoryStep): HistoryStep[] {
  return [...history, step].slice(-MOST_UNDOS);
}

export function editPreview(move: Move, change: Partial<Preview>): Action {
  return ({ page }) => {
    if (!page.preview) return {};
    const preview = { ...page.preview, ...change, original: page.preview.original ?? page.preview };
    return { ...noteMove(move), page: { ...page, preview, claim: NEITHER } };
  };
}

export function canUndo({ history, page: { preview } }: TutorState): boolean {
  return preview ? preview.original !== null : history.length > 0;
}

/** Takes back the game's latest move. A preview has no history, so it is reset to its original. */
export const undo: Action = (state) => {
  const { page, history } = state;
  const showing = (preview: Preview | null) => ({ ...page, preview, claim: NEITHER });
  if (page.preview) {
    const { original } = page.preview;
    return original
      ? { ...noteMove('preview', true), page: showing({ ...original, original: null }) }
      : {};
  }

  const step = history.at(-1);
  if (!step) return {};
  const { game, chosen = state.chosen, preview } = step;
  const fitsPage = preview && (page.view === 'battle' || !hasBattle(preview.game));
  return {
    ...noteMove(step.move, true),
    game,
    chosen,
    history: history.slice(0, -1),
    page: showing(fitsPage ? preview : null),
  };
};

function noteMove(move: Move | 'preview', isUndone = false) {
  return { ...NOTHING_PENDING, latest: { move, isUndone } };
}

/** A game untouched for a day may be over, with nobody having said so. */
export function isStale({ game, playedAt }: TutorState, now: number): boolean {
  return game.hasBegun && playedAt !== null && now - playedAt >= DAY;
}

/** Notes when the game was last changed. A stale one stays so until an action resets `playedAt`. */
export function withTime(action: Action, now: number): Action {
  return (state) => {
    const next = { ...state, ...action(state) };
    const isPlayed = next.game !== state.game && (next.playedAt === null || !isStale(state, now));
    return isPlayed ? { ...next, playedAt: now } : next;
  };
}
