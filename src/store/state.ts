import type { Side } from '../rules/side.js';
import type { Language } from '../text/language.js';
import type { Game } from './game/game.js';
import type { LearnState } from './learn/state.js';
import type { Page, Preview } from './page.js';
import type { Rules } from './rules.js';

/** Inputs only: verdicts, frames and odds are derived. */
export interface TutorState {
  /** The reader's own game. The attacker's and the defender's dice are `game.dice`. */
  readonly game: Game;
  /** What Undo goes back through, oldest first. */
  readonly history: readonly HistoryStep[];
  /** When the game was last played, in milliseconds since 1970; `null` if that is not known. */
  readonly playedAt: number | null;
  /** The rules that the reader last picked, which a new game starts with. No link changes them. */
  readonly chosen: Rules;
  /** As the reader, a link or the host asked. `null` where none did: English, which links leave unsaid. */
  readonly language: Language | null;
  /** The language that the reader last picked. No link changes it. */
  readonly chosenLanguage: Language | null;
  readonly page: Page;
  readonly setUp: SetUp;
  readonly learn: LearnState;

  /** What was just done, or just taken back. */
  readonly latest: { readonly move: Move | 'preview'; readonly isUndone: boolean } | null;
  readonly selected: Selected | null;
  /** The key just tapped, if it was refused. */
  readonly refused: { readonly side: Side; readonly face: number } | null;

  /** A newer release has been downloaded, and waits to be activated. */
  readonly hasUpdate: boolean;
  readonly unsaved: Readonly<Partial<Record<SavedPart, Unsaved | null>>>;
}

/** How far "Start a game" has got. Its box is the one in force. */
export interface SetUp {
  readonly players: number | null;
  readonly wantsMissions: boolean;
  /** The current step, from 1. At 0 the screen asks its opening questions. */
  readonly step: number;
}

export const NO_SET_UP: SetUp = { players: null, wantsMissions: false, step: 0 };

/** Every kind of move in a game. Undo uses these names to say what it takes back. */
export const MOVES = [
  'die',
  'change-die',
  'settle',
  'next-roll',
  'roll',
  'roll-out',
  'rule-again',
  'armies',
  'stopAt',
  'onward',
  'announced',
  'moveIn',
  'end-battle',
  'next-battle',
  'drop-roll',
  'territories',
  'continents',
  'trades',
  'ownCards',
  'hasCaptured',
  'sets',
  'next-turn',
  'win',
  'new-game',
  'rules',
  'link',
] as const;

export type Move = (typeof MOVES)[number];

/** A move, and how things stood before it. */
export interface HistoryStep {
  readonly move: Move;
  readonly game: Game;
  /** The remembered choice before the move, if the move changed it. */
  readonly chosen?: Rules | undefined;
  /** The preview that the move closed, if any. */
  readonly preview?: Preview | null;
}

export interface Selected {
  readonly side: Side;
  readonly index: number;
  /** The next key gives the face that this die shows after a card's re-roll. */
  readonly isRerolled?: boolean;
}

export const SAVED_PARTS = ['game', 'choice', 'language', 'setup', 'progress', 'lessons'] as const;
export type SavedPart = (typeof SAVED_PARTS)[number];

/** What could not be read: all of a saved part, or one piece of the game. */
export type Loss = 'lost-all' | 'lost-sets' | 'lost-battle' | 'lost-history';

/** Why a part of the state is not saved on the device. */
export type Unsaved = 'refused' | 'later-release' | 'other-tab' | Loss;

/** Resets the parts of the state that last only until the next action. */
export const NOTHING_PENDING = { latest: null, selected: null, refused: null };

/** Every change is a pure function, so code that a screen needs loads with that screen. */
export type Action = (state: TutorState) => Partial<TutorState>;

/** One action that does these in turn. */
export function inOrder(...actions: Action[]): Action {
  return (state) => actions.reduce((next, action) => ({ ...next, ...action(next) }), state);
}

/** The page's preview if it has one, and otherwise the reader's game. Its rules are those in force. */
export function gameInView({ game, page }: Pick<TutorState, 'game' | 'page'>): Game {
  return page.preview?.game ?? game;
}

export function languageInForce({ language }: TutorState): Language {
  return language ?? 'en';
}
