import { and, armies, number, percent, quoted, ROLES } from './wording.js';
import type { LegalBattle, LegalRoute } from '../../rules/check.js';
import { VARIANTS, isStandard, type VariantId } from '../../rules/variant.js';
import { PRODUCT_NAME } from '../product.js';
import { byWhichDice } from './variants.js';

/** What stands in for a widget that cannot run. */
export const plainText = {
  link: `Try it in ${PRODUCT_NAME}`,
  inShort: (variant: VariantId) =>
    `In Risk, the best dice are compared in pairs, and each loser gives up an army. Ties go to ${ROLES[VARIANTS[variant].tiesGoTo]}.${byWhichDice(variant)}`,
  battle({ armies: { attacker, defender }, stopAt, variant }: LegalBattle, win: number) {
    const stopping = stopAt > 1 ? `, stopping at ${number(stopAt)},` : '';
    const chance = attacker <= stopAt ? '0%' : percent(win);
    return `In Risk, the chance that ${armies(attacker)} capture a territory held by ${number(defender)}${stopping} is ${chance}.${byWhichDice(variant)}`;
  },
  route({ attacker, defenders, variant }: LegalRoute, stopAt: number, win: number) {
    const stopping = stopAt > 1 ? ` and stopping at ${number(stopAt)}` : '';
    return `In Risk, the chance that ${armies(attacker)} take territories held by ${and(defenders.map(number))}, one after another${stopping}, is ${win > 0 ? percent(win) : '0%'}.${byWhichDice(variant)}`;
  },
  lesson: (title: string, takeaway: string, variant: VariantId) =>
    `${title}. ${takeaway}${isStandard(variant) ? '' : ' That is by the classic rules.'}`,
  brazil:
    'Fight a whole battle of Risk for Brazil: choose your dice, roll, remove the losses and move in.',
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
  languages: 'This page in other languages',
};
