import type { Attributes } from '../../embed/attributes.js';
import { isRulingId, RULINGS } from '../../rulebook/rulebook.js';
import { WORKED_EXAMPLE } from '../../rulebook/worked-example.js';
import type { BoxId } from '../../rules/box.js';
import { bySide, type BySide } from '../../rules/side.js';
import type { Theme } from '../../screens/Tutor.js';
import { paramsOfRoll } from '../../store/table/params.js';
import { hasDice, isCounted, standing } from '../../store/table/entry.js';
import { battleInView } from '../../store/table/selectors.js';
import { paramsOfRules } from '../../store/link-rules.js';
import { knownBox, type TutorState, withBox } from '../../store/state.js';
import { UNCOUNTED } from '../../store/table/state.js';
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
  readonly box: BoxId | null;
  readonly theme: Theme;
  readonly isBoardOnly: boolean;
  readonly waitsForTap: boolean;
  readonly hasOwnHeading: boolean;
}

/** Starts from the screen that "Embed this" was on, which the address names, as in `#/embed/rules/ties`. */
export function firstPick(state: TutorState): Picked {
  const [view, id] = state.place.subject?.split('/') ?? [];
  const { entry, onward, stopAt } = battleInView(state);
  const left = standing(entry, state.variant);
  const armies = isCounted(left) ? left : { attacker: '10', defender: '7' };
  const kinds: Readonly<Record<string, Picked['kind']>> = {
    roll: 'roll',
    steps: 'roll',
    battle: isCounted(left) && !hasDice(entry) ? 'battle' : 'roll',
    learn: 'lesson',
  };
  return {
    kind: KINDS.find((kind) => kind === kinds[view ?? '']) ?? 'ruling',
    rule: isRulingId(id) ? id : 'ties',
    lesson: isLessonId(id) ? id : 'ties',
    dice: bySide((side) => (hasDice(entry) ? entry.thrown : WORKED_EXAMPLE)[side].join('-')),
    rollArmies: hasDice(entry) ? entry.armies : UNCOUNTED,
    changes: paramsOfRoll(entry).changes ?? '',
    armies: { ...armies, defender: [armies.defender, ...onward].join('-') },
    stopAt,
    box: knownBox(state),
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
    ...paramsOfRules({ ...withBox(picked.box, variant), options: [] }),
    ...(theme === 'auto' ? {} : { theme }),
  };
}
