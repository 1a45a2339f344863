import type { Face } from '../rules/die.js';
import type { DieChange, ExpertOption } from '../rules/expert.js';
import type { BySide, Side } from '../rules/side.js';
import type { VariantId } from '../rules/variant.js';
import type { BattleState } from './battle/state.js';
import type { LearnState } from './learn/state.js';

export const TABS = ['roll', 'learn', 'battle', 'rules'] as const;
export const VIEWS = [...TABS, 'ask', 'embed'] as const;

export type View = (typeof VIEWS)[number];

export interface Place {
  readonly view: View;
  /** A ruling's id, a lesson's id, or the number of a logged roll. */
  readonly subject: string | null;
}

/** A die as entered. A link can hold a 7 or a word, and that stays for the check to rule on. */
export type Entered = number | string;

export interface Playback {
  /** The frame shown; `null` for the last, however many there are. */
  readonly cursor: number | null;
  readonly playing: boolean;
}

export interface RollEntry {
  /** The attacker's and the defender's dice, before any expert option changed one. */
  readonly thrown: BySide<readonly Entered[]>;
  /** As typed; empty when not counted. */
  readonly armies: BySide<string>;
  readonly isExample: boolean;
  readonly changes: readonly DieChange[];
  /** On an earlier roll of this turn. */
  readonly commanderUsed: boolean;
  readonly selected: { readonly side: Side; readonly index: number } | null;
  /** Taps that did not fit this roll, held until they start the next or are dropped. */
  readonly overflow: { readonly side: Side; readonly faces: BySide<readonly Face[]> } | null;
  /** The latest unbroken run of taps on one pad, by the index of its first die. */
  readonly streak: { readonly side: Side; readonly from: number } | null;
  /** The roll before this one, in case it is disputed after all. */
  readonly last: RollEntry | null;
  readonly playback: Playback;
}

interface Choice {
  readonly variant: VariantId;
  readonly options: readonly ExpertOption[];
}

/** A part of a link, or an attribute, that means nothing. */
export interface AddressFault {
  readonly part: 'view' | 'rule' | 'options' | 'changes' | 'theme' | 'site';
  readonly value: string;
}

/** Inputs only: verdicts, frames and odds are derived. */
export interface TutorState {
  readonly place: Place;
  /** In force. A link can name one that does not exist. */
  readonly variant: string;
  readonly options: readonly ExpertOption[];
  /** What the user last picked, as opposed to what a link brought. */
  readonly chosen: Choice;
  readonly roll: RollEntry;
  readonly battle: BattleState;
  readonly learn: LearnState;
  readonly query: string;
  readonly faults: readonly AddressFault[];
}

/** Every change is a pure function, so code that a screen needs loads with that screen. */
export type Action = (state: TutorState) => Partial<TutorState>;

/** One action that does these in turn. */
export function inOrder(...actions: Action[]): Action {
  return (state) => actions.reduce((next, action) => ({ ...next, ...action(next) }), state);
}
