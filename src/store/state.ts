import type { ExpertOption } from '../rules/expert.js';
import { isVariantId, type VariantId } from '../rules/variant.js';
import type { BattleState } from './battle/state.js';
import type { LearnState } from './learn/state.js';
import type { RollState } from './roll/state.js';

export const TABS = ['roll', 'battle', 'learn', 'rules'] as const;
export const VIEWS = ['home', 'steps', ...TABS, 'ask', 'embed'] as const;

/** Enough to go back through a long attack. */
export const MOST_UNDOS = 200;

export type View = (typeof VIEWS)[number];

export interface Place {
  readonly view: View;
  /** A ruling's id, a lesson's id, a panel of Roll, or the number of a logged roll. */
  readonly subject: string | null;
}

interface Choice {
  readonly variant: VariantId;
  readonly options: readonly ExpertOption[];
}

/** A part of a link, or an attribute, that means nothing. */
export interface AddressFault {
  readonly part: 'link' | 'view' | 'options' | 'changes' | 'theme' | 'site' | 'layout' | 'heading';
  readonly value: string;
}

export const SAVED_PARTS = ['choice', 'battle', 'progress', 'visit'] as const;
export type SavedPart = (typeof SAVED_PARTS)[number];

/** Why a part of the state is not on the device. */
export type Unsaved = 'refused' | 'later-release' | 'other-tab';

/** Inputs only: verdicts, frames and odds are derived. */
export interface TutorState {
  readonly place: Place;
  /** The frame shown, where the place is a walk-through. */
  readonly cursor: number;
  /** In force. A link can name one that does not exist. */
  readonly variant: string;
  readonly options: readonly ExpertOption[];
  /** What the user last picked, as opposed to what a link brought. */
  readonly chosen: Choice;
  readonly roll: RollState;
  readonly battle: BattleState;
  readonly learn: LearnState;
  readonly query: string;
  /** Which way of understanding the query is shown. */
  readonly reading: { readonly index: number; readonly isSwapped: boolean };
  readonly faults: readonly AddressFault[];
  readonly unsaved: Readonly<Partial<Record<SavedPart, Unsaved | null>>>;
}

export const NO_QUERY = { query: '', reading: { index: 0, isSwapped: false } };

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
