import { and, armies, number, percent, ROLES, SIDE_LABELS } from '../rulebook/wording.js';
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
  route: ({ attacker, defenders, variant }: LegalRoute, win: number) =>
    `In Risk, the chance that ${armies(attacker)} take territories held by ${and(defenders.map(number))}, one after another, is ${attacker > defenders.length ? percent(win) : '0%'}.${under(variant)}`,
  lesson: ({ title, takeaway }: Lesson) => `${title}. ${takeaway}`,
  turn: 'A turn of Risk has four parts: get armies, attack, fortify, and take a card if a territory fell.',
};

export const embedText = {
  heading: 'Put the tutor on your site',
  intro:
    'Paste two lines beside an answer, and your readers get an example that plays. The rest loads only when they tap it.',
  kind: 'Show',
  kinds: {
    ruling: 'Ruling',
    roll: 'Roll',
    lesson: 'Lesson',
    battle: 'Battle',
    turn: 'Turn',
    whole: 'All',
  },
  ruling: 'Which ruling',
  lesson: 'Which lesson',
  dice: (side: Side) => `${SIDE_LABELS[side]}’s dice`,
  armies: (side: Side) => `${SIDE_LABELS[side]}’s armies`,
  about: {
    turn: 'The order of a turn, with its sums.',
    whole: 'The whole tutor, with its tabs and search box.',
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
  read: 'Read the rulings on Risk',
};
