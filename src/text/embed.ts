import { and, armies, number, percent, quoted, ROLES, SIDE_LABELS } from '../rulebook/wording.js';
import type { LegalBattle, LegalRoute } from '../rules/check.js';
import type { Side } from '../rules/side.js';
import { VARIANTS, isStandard, type VariantId } from '../rules/variant.js';
import type { Lesson } from '../tutor/learn/lessons.js';
import { PRODUCT_NAME } from './shell.js';
import { VARIANT_NAMES } from './variants.js';

const under = (variant: VariantId) =>
  isStandard(variant) ? '' : ` That is by ${VARIANT_NAMES[variant]} rules.`;

/** What stands in for a widget that cannot run. */
export const plainText = {
  link: `Try it in ${PRODUCT_NAME}`,
  inShort: (variant: VariantId) =>
    `In Risk, highest die meets highest, and each lost pair costs one army. Ties go to ${ROLES[VARIANTS[variant].tiesGoTo]}.${under(variant)}`,
  battle({ armies: { attacker, defender }, stopAt, variant }: LegalBattle, win: number) {
    const stopping = stopAt > 1 ? `, stopping at ${number(stopAt)},` : '';
    const chance = attacker <= stopAt ? '0%' : percent(win);
    return `In Risk, the chance that ${armies(attacker)} capture a territory held by ${number(defender)}${stopping} is ${chance}.${under(variant)}`;
  },
  route({ attacker, defenders, variant }: LegalRoute, stopAt: number, win: number) {
    const stopping = stopAt > 1 ? ` and stopping at ${number(stopAt)}` : '';
    return `In Risk, the chance that ${armies(attacker)} take territories held by ${and(defenders.map(number))}, one after another${stopping}, is ${win > 0 ? percent(win) : '0%'}.${under(variant)}`;
  },
  lesson: ({ title, takeaway }: Lesson, variant: VariantId) =>
    `${title}. ${takeaway}${isStandard(variant) ? '' : ' That is by the classic rules.'}`,
  brazil:
    'Fight a whole battle of Risk for Brazil: choose your dice, roll, take off the losses and move in.',
  campaign: 'Take South America in three turns.',
  course: 'Learn Risk by playing: short lessons on the dice, and then whole turns on a small map.',
  setUp:
    'To start a game of Risk, count out your armies, share out the territories and shuffle the cards.',
  reference: 'This is a quick reference to the rules of Risk.',
  allRules: 'These are the rules of Risk, one question at a time.',
  topic: (name: string) => `These are the rules of Risk under “${name}”.`,
  ask: (query: string) =>
    query ? `The tutor answers ${quoted(query)}.` : 'Ask about any rule of Risk in your own words.',
  turn: 'A turn of Risk has four parts: get armies, attack, fortify, and take a card if a territory fell.',
};

export const embedText = {
  heading: 'Put the tutor on your site',
  intro:
    'Paste two lines beside an answer, and your readers get an example that plays. The rest loads only when they tap it.',
  kind: 'What to show',
  kinds: {
    ruling: 'A ruling',
    roll: 'A roll',
    lesson: 'A lesson',
    battle: 'A battle and its odds',
    setup: 'The set-up of a game',
    turn: 'A turn',
    whole: 'The whole tutor',
  },
  ruling: 'Which ruling',
  lesson: 'Which lesson',
  dice: (side: Side) => `${SIDE_LABELS[side]}’s dice`,
  armies: (side: Side) => `${SIDE_LABELS[side]}’s armies`,
  about: {
    setup: 'It leads from the closed box to the first turn.',
    turn: 'It leads through a turn, and does its sums.',
    whole: 'It has its tabs and its search box.',
  },
  box: 'Box',
  anyBox: 'Any: the reader is asked where it matters',
  inForce: 'It follows any special battle and expert options that you have on.',
  rollArmies: (side: Side) => `${SIDE_LABELS[side]}’s armies (optional)`,
  boardOnly: 'Board, verdict and steps only',
  waitsForTap: 'Light: loads only when tapped',
  ownHeading: 'My page asks the question',
  theme: 'Theme',
  themes: { auto: 'Auto', light: 'Light', dark: 'Dark' },
  format: 'Paste as',
  formats: { script: 'Script', iframe: 'Iframe', image: 'Image' },
  formatHints: {
    script: 'If scripts are off or stripped, readers still get the answer and a link.',
    iframe:
      'For sites that allow no scripts. The script in it is optional, and makes the frame follow its height.',
    image: 'For sites that allow neither scripts nor frames.',
  },
  terms: 'Free to use under the MIT license. Nothing is tracked, and no cookie is set.',
  save: (format: string) => `Download ${format}`,
  alt: 'Alt text',
  noRoll: 'An image shows a roll. Choose Roll, or a ruling that has an example.',
  notLegal: 'There is no image of this roll, because it is not legal. The preview says why.',
  noPng: 'This browser would not make the PNG. The SVG is the same picture.',
  snippet: 'Snippet',
  copy: 'Copy the snippet',
  copied: 'Snippet copied',
  selected: 'Selected: copy it from the box',
  preview: 'Preview',
  onceTapped: 'Once it is tapped',
  example: 'See an example FAQ page',
};

export const faqText = {
  title: 'Risk rules: questions and answers',
  description:
    'Who wins a tie, how many dice each side rolls, and the rest of the rules of Risk, with examples that play.',
  intro: 'Every ruling on Risk, dice first, with the page that it rests on.',
  topics: 'Topics',
  about: 'This page is plain HTML, and its examples are the embedded tutor.',
  embed: 'Embed one on your site',
  pages: 'Each ruling on a page of its own',
};

export const pageText = {
  title: (question: string) => `${question} · Risk rules`,
  play: 'Play it step by step',
  tool: 'Work it out for your game',
  ask: 'Ask in your own words',
  classic: 'That is by the classic rules.',
  needsScripts: 'This example needs JavaScript to play.',
  inRisiko: (says: string) => `In Italy’s RisiKo!: ${says}`,
  askAnother: 'Ask another question',
  read: 'Read the rulings on Risk',
};
