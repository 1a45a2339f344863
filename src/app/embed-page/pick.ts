import type { Attributes } from '../../embed/attributes.js';
import { WORKED_EXAMPLE } from '../../rulebook/worked-example.js';
import { bySide, type BySide } from '../../rules/side.js';
import { isStandard } from '../../rules/variant.js';
import type { Theme } from '../../screens/Tutor.js';
import { diceOf, hasDice } from '../../store/roll/selectors.js';
import type { TutorState } from '../../store/state.js';

export const KINDS = ['ruling', 'roll', 'lesson', 'battle', 'whole'] as const;

/** What to embed. Each kind keeps its own fields while another is looked at. */
export interface Picked {
  readonly kind: (typeof KINDS)[number];
  readonly rule: string;
  readonly lesson: string;
  readonly dice: BySide<string>;
  readonly armies: BySide<string>;
  readonly theme: Theme;
}

/** Starts from the roll and the battle that were last on the screen. */
export function firstPick({ roll, battle }: TutorState): Picked {
  return {
    kind: 'ruling',
    rule: 'ties',
    lesson: 'ties',
    dice: bySide((side) =>
      (hasDice(roll.entry) ? diceOf(roll.entry) : WORKED_EXAMPLE)[side].join('-'),
    ),
    armies: battle.armies,
    theme: 'auto',
  };
}

export function attributesOf(picked: Picked, variant: string): Attributes {
  const { kind, rule, lesson, dice, armies, theme } = picked;
  const subjects = {
    ruling: { rule },
    roll: dice,
    lesson: { lesson },
    battle: { view: 'battle', ...armies },
    whole: {},
  };
  return {
    ...subjects[kind],
    ...(isStandard(variant) ? {} : { variant }),
    ...(theme === 'auto' ? {} : { theme }),
  };
}
