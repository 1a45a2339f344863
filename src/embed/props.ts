import type { CSSProperties, ReactNode } from 'react';
import type { BoxId } from '../rules/edition.js';
import type { VariantId } from '../rules/variant.js';
import type { VerdictDetail } from './verdict.js';

/** Any string, without losing an editor's suggestions. A wrong one is explained in the widget. */
type Or<Known extends string> = Known | (string & {});

export interface RiskTutorProps {
  /** Shows only this screen. With nothing to narrow it, the whole tutor shows. */
  readonly view?: Or<
    'home' | 'steps' | 'setup' | 'roll' | 'learn' | 'battle' | 'turn' | 'rules' | 'ask'
  >;
  /** A ruling's id, such as `ties`. */
  readonly rule?: string;
  /** A lesson's id, such as `ties`. */
  readonly lesson?: string;
  /**
   * In a roll, the faces: `[6, 4, 1]` or `"6-4-1"`. In a battle, all the armies: `10`, or a route's
   * defenders: `[3, 2, 4]`.
   */
  readonly attacker?: string | number | readonly number[];
  readonly defender?: string | number | readonly number[];
  /** All the armies on each territory before a roll: `{ attacker: 5, defender: 3 }` or `"5-3"`. */
  readonly armies?:
    | string
    | readonly [attacker: number, defender: number]
    | { readonly attacker?: number | null; readonly defender?: number | null };
  /** The attacker calls a battle off once down to this many armies. */
  readonly stopAt?: string | number;
  /** How many are playing, for `view="setup"`. */
  readonly players?: string | number;
  /** A question or a roll, as it would be typed in the search box. */
  readonly q?: string;
  /** The edition that rulings, tools and dice follow. */
  readonly box?: Or<BoxId>;
  readonly variant?: Or<VariantId>;
  /** The expert options that are on: `['commander']` or `"card-reroll,commander"`. */
  readonly options?: string | readonly Or<'card-reroll' | 'commander'>[];
  /** Attack dice that an option changed: `"commander.1.6"` is the first die, turned to 6. */
  readonly changes?: string;
  /** English if it is left out, or is none of these. */
  readonly lang?: Or<'en' | 'de' | 'it'>;
  readonly theme?: Or<'auto' | 'light' | 'dark'>;
  /** `board` shows only a roll's board, verdict and steps. */
  readonly layout?: Or<'full' | 'board'>;
  /** `none` leaves a ruling's question to the host. */
  readonly heading?: Or<'question' | 'none'>;
  /** `tap` draws a roll as a picture, and starts the tutor on the first tap. */
  readonly loading?: Or<'near' | 'tap'>;
  /** Where shared links lead. Without it, Share is hidden. */
  readonly site?: string;
  /** Called when the user's input changes the verdict; never on load, or for a change of props. */
  readonly onVerdict?: (verdict: VerdictDetail) => void;
  /** Shown on a server and until hydration, in place of the answer as plain text. */
  readonly children?: ReactNode;
  readonly className?: string;
  readonly style?: CSSProperties;
}
