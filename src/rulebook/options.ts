import { GERMAN_BOOKLETS } from './rolling.js';
import type { Ruling } from './ruling.js';
import { afterModifying } from './wording.js';

export const OPTIONS = {
  'card-reroll': {
    question: 'Can a card be played to re-roll?',
    answer: 'A defender may never re-roll, and an attacker may only under an optional expert rule.',
    detail:
      'In the standard game nobody re-rolls. Under that rule, an attacker who shows the card of either territory in the battle re-rolls one die, and keeps the card. Holding both cards gives no second re-roll. The booklet allows it per battle, which we read as per roll, and does not say whose die: this tutor re-rolls the attacker’s own.',
    basis: ['optional'],
    pages: [15, 16],
    related: ['commander', 'ties', 'cocked-dice'],
    example: { attacker: [6, 4, 1], defender: [3, 2] },
  },
  commander: {
    question: 'What does the commander do?',
    answer:
      'Under an optional expert rule, once a turn the attacker may turn one die just rolled to a 6.',
    detail: ({ tiesGoTo, defenseModifier }) =>
      `That 6 ${tiesGoTo === 'defender' ? 'still loses to' : 'wins the tie against'} a defending 6${afterModifying(defenseModifier)}. The standard game has no commander.`,
    basis: ['optional'],
    pages: [15, 16],
    related: ['card-reroll', 'ties'],
    dependsOn: ['tiesGoTo', 'defenseModifier'],
  },
  editions: {
    question: 'Do other editions change the dice?',
    answer:
      'Some editions change the dice: RisiKo! allows three defense dice, Risk Legacy modifies them, and in the Global Domination app a capital rolls three and zombies lose ties.',
    detail: `We do not rule on Lord of the Rings, Star Wars, Game of Thrones, 2210 A.D., the 2008 reward dice or Balanced Blitz, because our sources for them are incomplete. ${GERMAN_BOOKLETS}`,
    basis: ['other-edition'],
    pages: [],
    related: ['defender-dice', 'ties', 'announce'],
    figure: 'variants',
  },
} as const satisfies Record<string, Ruling>;
