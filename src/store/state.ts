import type { Given } from '../rulebook/given.js';
import { boxImpliedBy, type BoxId, diceIn, isBoxId } from '../rules/box.js';
import type { ExpertOption } from '../rules/expert.js';
import { isStandard, isVariantId, type VariantId } from '../rules/variant.js';
import type { BySide, Side } from '../rules/side.js';
import type { Game } from './game/state.js';
import type { LearnState } from './learn/state.js';
import type { Selected, Table } from './table/state.js';

export const TABS = ['battle', 'turn', 'learn', 'rules'] as const;
export const VIEWS = ['home', 'steps', ...TABS, 'ask', 'embed'] as const;

export type View = (typeof VIEWS)[number];

export interface Place {
  readonly view: View;
  /** A ruling's id, a lesson's id, a panel of the table, or the number of a logged roll. */
  readonly subject: string | null;
}

export interface Rules {
  /** A link can name one that does not exist. */
  readonly variant: string;
  readonly options: readonly ExpertOption[];
}

/** What the reader last picked, as opposed to what a link brought. */
export interface Choice extends Rules {
  readonly box: BoxId | null;
}

/** A part of a link, or an attribute, that means nothing. */
export interface AddressFault {
  readonly part: 'link' | 'view' | 'options' | 'changes' | 'theme' | 'site' | 'layout' | 'heading';
  readonly value: string;
}

export const SAVED_PARTS = ['choice', 'battle', 'game', 'progress', 'lessons', 'visit'] as const;
export type SavedPart = (typeof SAVED_PARTS)[number];

/** Why a part of the state is not on the device. */
export type Unsaved = 'refused' | 'later-release' | 'other-tab' | 'damaged';

/** Inputs only: verdicts, frames and odds are derived. */
export interface TutorState extends Rules {
  readonly place: Place;
  /** The frame shown, where the place is a walk-through. */
  readonly cursor: number;
  /** The reader asked to see it played, and the walk-through has not begun yet. */
  readonly autoplay: boolean;
  /** As a link named it or the reader picked it, so it may not exist. Read it with `knownBox`. */
  readonly box: string | null;
  readonly chosen: Choice;
  /** The reader's own turn. */
  readonly table: Table;
  readonly game: Game;
  /** What a link, an attribute or typed text last brought. It has a table of its own. */
  readonly shown: Table;
  readonly isOnShow: boolean;
  readonly selected: Selected | null;
  /** The key just tapped that changed nothing. */
  readonly refused: { readonly side: Side; readonly face: number } | null;
  /** The losses that the other player claims. */
  readonly claim: BySide<number | null>;
  readonly learn: LearnState;
  readonly query: string;
  /** Which way of understanding the query the reader picked, if any. */
  readonly reading: { readonly index: number | null; readonly isSwapped: boolean };
  /** What was last entered in a ruling's tool, and in which. */
  readonly tool: { readonly key: string; readonly given: Given } | null;
  /** A later release has been fetched, and waits. */
  readonly hasUpdate: boolean;
  readonly faults: readonly AddressFault[];
  readonly unsaved: Readonly<Partial<Record<SavedPart, Unsaved | null>>>;
}

export const NO_QUERY = { query: '', reading: { index: null, isSwapped: false } };

/** Every change is a pure function, so code that a screen needs loads with that screen. */
export type Action = (state: TutorState) => Partial<TutorState>;

/** One action that does these in turn. */
export function inOrder(...actions: Action[]): Action {
  return (state) => actions.reduce((next, action) => ({ ...next, ...action(next) }), state);
}

/** For what must be drawn even when a link names an unknown variant. Verdicts never use it. */
export function knownVariant({ variant }: Pick<TutorState, 'variant'>): VariantId {
  return isVariantId(variant) ? variant : 'classic';
}

/** The box in force. One whose dice are not those in force, as on a linked roll, is set aside. */
export function knownBox({ variant, box }: Pick<TutorState, 'variant' | 'box'>): BoxId | null {
  return boxImpliedBy(variant) ?? (isBoxId(box) && isStandard(diceIn(box)) ? box : null);
}

/** A box with dice of its own has no special battles. */
export function withBox(box: BoxId | null, variant: string): Pick<Choice, 'box' | 'variant'> {
  return {
    box,
    variant: isStandard(diceIn(box)) && !boxImpliedBy(variant) ? variant : diceIn(box),
  };
}
