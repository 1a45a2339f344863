import type { Ruling } from './ruling.js';
import { afterModifying } from './wording.js';

export const OPTIONS = {
  'card-reroll': {
    question: 'Can a card be played to re-roll?',
    answer:
      'A defender may never re-roll, and an attacker may only under an optional expert rule of 1993.',
    detail:
      'In the standard game nobody re-rolls. Under that rule, an attacker who shows the card of either territory in the battle re-rolls one die, and keeps the card. Holding both cards gives no second re-roll. The booklet allows it per battle, which we read as per roll, and does not say whose die: this tutor re-rolls the attacker’s own.',
    basis: ['optional'],
    source: { 'us-1993': '15, 16' },
    related: ['commander', 'ties', 'cocked-dice'],
  },
  commander: {
    question: 'What does the commander do?',
    answer:
      'Under an optional expert rule of 1993, once a turn the attacker may turn one die just rolled to a 6.',
    detail: ({ tiesGoTo, defenseModifier }) =>
      `That 6 ${tiesGoTo === 'defender' ? 'still loses to' : 'wins the tie against'} a defending 6${afterModifying(defenseModifier)}. The standard game has no commander.`,
    basis: ['optional'],
    source: { 'us-1993': '15, 16' },
    related: ['card-reroll', 'ties'],
    dependsOn: ['tiesGoTo', 'defenseModifier'],
  },
  editions: {
    question: 'Do other editions change the dice?',
    answer:
      'Some editions change the dice: RisiKo! allows three defense dice, Risk Legacy modifies them, and in the Global Domination app a capital rolls three and zombies lose ties.',
    detail:
      'Today’s box, the 1993 box and the 2003-04 box all roll alike. Choose yours, and every other ruling follows it too. Boxes whose cards carry stars, of 2008 and 2010, are not covered.\nThis tutor does not settle rolls in Lord of the Rings, Star Wars, Game of Thrones or 2210 A.D., or with the 2008 reward dice or Balanced Blitz, because our sources for them are incomplete.',
    basis: ['other-edition'],
    source: {},
    related: ['defender-dice', 'ties', 'announce'],
    elsewhere: [
      {
        says: 'Commanders, and defenders at a space station, roll eight-sided dice.',
        in: { ad2210: '7' },
      },
      {
        says: 'Each knight adds one to the highest die, even past six. Siege engines and fortifications give eight-sided dice.',
        in: { thrones: '13' },
      },
      {
        says: 'Any player’s missile turns one die into a 6 that cannot be changed.',
        in: { legacy: '11' },
      },
      { says: 'A leader adds one to the highest die.', in: { rings: '' } },
    ],
    figure: 'variants',
  },
  'expert-rules': {
    question: 'What are the expert rules?',
    answer: ({ hasExpertRules }) =>
      hasExpertRules
        ? 'The 1993 box has five optional expert rules: slower set values, wider fortifying, a limit of 12 armies, the card re-roll and the commander.'
        : 'This box has no expert rules that we know of.',
    differs: ({ hasExpertRules }) => (hasExpertRules ? 'there are five' : 'none are known'),
    notes: { 'us-1993': 'They can be played in any mix.' },
    basis: ['optional'],
    source: 'hasExpertRules',
    related: ['card-reroll', 'commander', 'fortifying-distance'],
  },
} as const satisfies Record<string, Ruling>;
