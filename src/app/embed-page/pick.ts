import type { Attributes } from '../../embed/attributes.js';
import { EXAMPLES } from '../../rulebook/examples.js';
import { isRulingId, REFERENCE, RULING_IDS, TOPICS } from '../../rulebook/rulebook.js';
import { WORKED_EXAMPLE } from '../../rulebook/worked-example.js';
import type { BoxId } from '../../rules/edition.js';
import { bySide, type BySide } from '../../rules/side.js';
import type { Theme } from '../../screens/Tutor.js';
import { UNCOUNTED } from '../../store/game/game.js';
import { armiesBeforeRoll, hasDice, isCounted } from '../../store/game/table.js';
import { writeEdition } from '../../store/links/rules.js';
import { writeRoll } from '../../store/links/table.js';
import { type Rules, withBox } from '../../store/rules.js';
import { gameInView, languageInForce, type TutorState } from '../../store/state.js';
import { type Language, unlessEnglish } from '../../text/language.js';
import { CHAPTERS } from '../../tutor/learn/lessons.js';
import type { Format } from './snippet.js';

export const KINDS = ['ruling', 'roll', 'lesson', 'battle', 'setup', 'turn', 'whole'] as const;

export const RULES_PAGES = [...RULING_IDS, REFERENCE, ...TOPICS.map(({ id }) => `topic/${id}`)];

/** What to embed. Each kind keeps its own fields while another is looked at. */
export interface Picked {
  readonly kind: (typeof KINDS)[number];
  readonly rule: string;
  readonly lesson: string;
  readonly dice: BySide<string>;
  readonly rollArmies: BySide<string>;
  /** The expert options' changes to the dice. Cleared when the dice are edited. */
  readonly changes: string;
  readonly armies: BySide<string>;
  readonly stopAt: string;
  readonly box: BoxId | null;
  /** `null` follows the host's page. */
  readonly language: Language | null;
  readonly theme: Theme;
  readonly format: Format;
  readonly isBoardOnly: boolean;
  readonly waitsForTap: boolean;
  readonly hasOwnHeading: boolean;
}

/** Starts from the screen that "Embed this" was on, as named in `#/embed/rules/ties`. */
export function firstPick(state: TutorState): Picked {
  const [view, ...path] = state.page.subject?.split('/') ?? [];
  const id = path.join('/');
  const game = gameInView(state);
  const { dice } = game;
  const { armies: left, onward, stopAt } = game.battle;
  const armies = isCounted(left) ? left : { attacker: '10', defender: '7' };
  const kinds: Readonly<Record<string, Picked['kind']>> = {
    roll: 'roll',
    steps: 'roll',
    battle: isCounted(left) && !hasDice(dice) ? 'battle' : 'roll',
    learn: 'lesson',
    setup: 'setup',
    turn: 'turn',
  };
  return {
    kind: KINDS.find((kind) => kind === kinds[view ?? '']) ?? 'ruling',
    rule: RULES_PAGES.includes(id) ? id : 'ties',
    lesson: CHAPTERS.find((it) => it === id) ?? 'ties',
    dice: bySide((side) => (hasDice(dice) ? dice : WORKED_EXAMPLE)[side].join('-')),
    rollArmies: hasDice(dice) ? armiesBeforeRoll(game) : UNCOUNTED,
    changes: writeRoll(game).changes ?? '',
    armies: { ...armies, defender: [armies.defender, ...onward].join('-') },
    stopAt,
    box: game.rules.box,
    language: unlessEnglish(languageInForce(state)),
    theme: 'auto',
    format: 'script',
    isBoardOnly: true,
    waitsForTap: true,
    hasOwnHeading: true,
  };
}

export function hasBoard({ kind, rule }: Picked): boolean {
  return kind === 'roll' || (kind === 'ruling' && isRulingId(rule) && rule in EXAMPLES);
}

export function asksQuestion(picked: Picked): boolean {
  return (
    picked.kind === 'ruling' && isRulingId(picked.rule) && !(picked.isBoardOnly && hasBoard(picked))
  );
}

export function attributesOf(picked: Picked, rules: Rules): Attributes {
  const { options } = rules;
  const { kind, rule, lesson, dice, rollArmies, changes, armies, stopAt, theme } = picked;
  const expert = options.length > 0 && { options: options.join(',') };
  const subjects = {
    ruling: { rule, ...(asksQuestion(picked) && picked.hasOwnHeading && { heading: 'none' }) },
    roll: {
      ...withoutLooseEnds(dice),
      ...((rollArmies.attacker || rollArmies.defender) && {
        armies: `${rollArmies.attacker}-${rollArmies.defender}`,
      }),
      ...expert,
      ...(changes && { changes }),
    },
    lesson: { lesson },
    battle: {
      view: 'battle',
      ...withoutLooseEnds(armies),
      ...(stopAt && { 'stop-at': stopAt }),
      ...expert,
    },
    setup: { view: 'setup' },
    turn: { view: 'turn' },
    whole: {},
  };
  return {
    ...subjects[kind],
    ...(picked.isBoardOnly && hasBoard(picked) && { layout: 'board' }),
    ...(picked.waitsForTap && { loading: 'tap' }),
    ...writeEdition(withBox(rules, picked.box)),
    ...(picked.language && { lang: picked.language }),
    ...(theme === 'auto' ? {} : { theme }),
  };
}

/** Drops a trailing separator, as in a half-typed "6-4-", which would mark a link as cut short. */
function withoutLooseEnds(typed: BySide<string>): BySide<string> {
  return bySide((side) => typed[side].replace(/[\p{Dash},.\s]+$/u, ''));
}
