import type { FightReading } from '../lookup/reading.js';
import type { Given } from '../rulebook/given.js';
import type { BySide } from '../rules/side.js';
import { type Game, NEITHER, NO_GAME } from './game/game.js';
import type { Rules } from './rules.js';

export const TABS = ['battle', 'turn', 'learn', 'rules'] as const;
export const VIEWS = ['home', 'steps', 'setup', ...TABS, 'ask', 'embed'] as const;

export type View = (typeof VIEWS)[number];

/** Where the reader is. An address is parsed to one of these, and none of it is part of the game. */
export interface Page {
  readonly view: View;
  /** A ruling's id, a lesson's id, a panel of the table, or the number of a logged roll. */
  readonly subject: string | null;
  /** The frame shown, where the page is a walk-through. */
  readonly cursor: number;
  /** The reader asked to see it played, and the walk-through has not begun yet. */
  readonly autoplay: boolean;
  readonly query: string;
  /** What the reader said that the query means, if they have. */
  readonly reading: Confirmed | null;
  /** What is entered in a ruling's tool. */
  readonly entries: Given | null;
  /** The losses that the other player claims. */
  readonly claim: BySide<number | null>;
  readonly preview: Preview | null;
  readonly faults: readonly Fault[];
}

export type Confirmed =
  | FightReading
  | { readonly kind: 'rule'; readonly id: string }
  /** A link may name an offer only by its position, counted from 0 here. */
  | { readonly kind: 'numbered'; readonly index: number; readonly isSwapped: boolean };

/** What a link, typed text or a widget's attributes brought. The page shows it in the game's place. */
export interface Preview {
  readonly game: Game;
  readonly source: 'link' | 'text' | 'attributes';
  /** The preview is one complete roll, which is only shown. Any other preview can be played. */
  readonly isRoll: boolean;
  /** The preview as it arrived; `null` until the reader changes it. */
  readonly original: Omit<Preview, 'original'> | null;
}

/** A part of a link, or an attribute, that could not be understood. */
export interface Fault {
  readonly part:
    | 'link'
    | 'view'
    | 'box'
    | 'variant'
    | 'options'
    | 'changes'
    | 'lang'
    | 'theme'
    | 'site'
    | 'layout'
    | 'heading';
  readonly value: string;
}

export const CLAIMABLE_LOSSES = [0, 1, 2, 3];

export const HOME: Page = {
  view: 'home',
  subject: null,
  cursor: 0,
  autoplay: false,
  query: '',
  reading: null,
  entries: null,
  claim: NEITHER,
  preview: null,
  faults: [],
};

export function previewRules(rules: Rules, source: Preview['source']): Preview {
  return { game: { ...NO_GAME, rules }, source, isRoll: false, original: null };
}

/** Whether the link named an unknown box or variant, so that the page cannot give a ruling. */
export function lacksRules({ faults }: Page): boolean {
  return faults.some(({ part }) => part === 'box' || part === 'variant');
}
