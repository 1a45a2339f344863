import type { Attributes } from '../../embed/attributes.js';
import { isRulingId, RULINGS } from '../../rulebook/rulebook.js';
import { WORKED_EXAMPLE } from '../../rulebook/worked-example.js';
import { summarize } from '../../rules/battle.js';
import { bySide, type BySide } from '../../rules/side.js';
import { isStandard } from '../../rules/variant.js';
import type { Theme } from '../../screens/Tutor.js';
import { battleShown } from '../../store/battle/selectors.js';
import { paramsOfRoll } from '../../store/roll/params.js';
import { hasDice } from '../../store/roll/selectors.js';
import type { TutorState } from '../../store/state.js';
import { isLessonId } from '../../tutor/learn/lessons.js';

export const KINDS = ['ruling', 'roll', 'lesson', 'battle', 'whole'] as const;

/** What to embed. Each kind keeps its own fields while another is looked at. */
export interface Picked {
  readonly kind: (typeof KINDS)[number];
  readonly rule: string;
  readonly lesson: string;
  readonly dice: BySide<string>;
  readonly rollArmies: BySide<string>;
  /** Only for as long as the dice are those that they changed. */
  readonly changes: string;
  readonly armies: BySide<string>;
  readonly stopAt: string;
  readonly theme: Theme;
  readonly isBoardOnly: boolean;
  readonly waitsForTap: boolean;
  readonly hasOwnHeading: boolean;
}

/** Starts from the screen that "Embed this" was on, which the address names, as in `#/embed/rules/ties`. */
export function firstPick(state: TutorState): Picked {
  const [view, id] = state.place.subject?.split('/') ?? [];
  const { entry } = state.roll;
  const { onward, stopAt } = state.battle;
  const current = battleShown(state);
  const armies = current
    ? bySide((side) => String(summarize(current).armies[side]))
    : state.battle.armies;
  const kinds: Readonly<Record<string, Picked['kind']>> = {
    roll: 'roll',
    steps: 'roll',
    battle: 'battle',
    learn: 'lesson',
  };
  return {
    kind: KINDS.find((kind) => kind === kinds[view ?? '']) ?? 'ruling',
    rule: isRulingId(id) ? id : 'ties',
    lesson: isLessonId(id) ? id : 'ties',
    dice: bySide((side) => (hasDice(entry) ? entry.thrown : WORKED_EXAMPLE)[side].join('-')),
    rollArmies: entry.armies,
    changes: paramsOfRoll(entry).changes ?? '',
    armies: { ...armies, defender: [armies.defender, ...onward].join('-') },
    stopAt,
    theme: 'auto',
    isBoardOnly: false,
    waitsForTap: false,
    hasOwnHeading: false,
  };
}

export function hasBoard({ kind, rule }: Picked): boolean {
  return (
    kind === 'roll' ||
    (kind === 'ruling' && isRulingId(rule) && RULINGS[rule].example !== undefined)
  );
}

export function attributesOf(
  picked: Picked,
  variant: string,
  options: readonly string[],
): Attributes {
  const { kind, rule, lesson, dice, rollArmies, changes, armies, stopAt, theme } = picked;
  const expert = options.length > 0 && { options: options.join(',') };
  const subjects = {
    ruling: { rule, ...(picked.hasOwnHeading && { heading: 'none' }) },
    roll: {
      ...dice,
      ...((rollArmies.attacker || rollArmies.defender) && {
        armies: `${rollArmies.attacker}-${rollArmies.defender}`,
      }),
      ...expert,
      ...(changes && { changes }),
      ...(picked.waitsForTap && { loading: 'tap' }),
    },
    lesson: { lesson },
    battle: { view: 'battle', ...armies, ...(stopAt && { 'stop-at': stopAt }), ...expert },
    whole: {},
  };
  return {
    ...subjects[kind],
    ...(picked.isBoardOnly && hasBoard(picked) && { layout: 'board' }),
    ...(isStandard(variant) ? {} : { variant }),
    ...(theme === 'auto' ? {} : { theme }),
  };
}
