import type { OPTIONS } from '../../../rulebook/options.js';
import { byBox, type Sentences, type WordsFor } from '../../ruling-words.js';

/** Today's box follows the 1993 one where nothing else is known of it. The other two booklets have no such rule. */
const unlessAbsent = (rule: string, absent: string): Sentences =>
  byBox(rule, { 'germany-2004': absent, risiko: absent });

export const options: WordsFor<typeof OPTIONS> = {
  'card-reroll': {
    question: 'Can a card be played to re-roll?',
    answer: unlessAbsent(
      'A defender may never re-roll, and an attacker may only under an optional expert rule of 1993.',
      'Nobody may re-roll a fair throw, with or without a card.',
    ),
    margin: 'The 2003-04 box has no such option.',
    detail: unlessAbsent(
      'The booklet allows that once a battle, which we read as once a roll. It does not say whose die, so this tutor re-rolls the attacker’s own.',
      '',
    ),
    points: {
      defender: 'The defender cannot re-roll, with or without a card.',
      attacker: 'In the standard game the attacker cannot re-roll, with or without a card.',
      'expert-rule':
        'Under an optional rule of 1993, an attacker who shows either territory’s card can re-roll one die.',
      'keep-the-card': 'Under that optional rule, you keep the card that you showed for a re-roll.',
      'both-cards':
        'Holding the cards of both territories gives no second re-roll, even under the optional rule.',
      reroll:
        'To re-roll is to throw a die again, which the standard game does not allow after a fair throw.',
    },
  },
  commander: {
    question: 'What does the commander do?',
    answer: unlessAbsent(
      'The commander is an optional expert rule of 1993, by which once a turn the attacker may turn one die just rolled to a 6.',
      'This box has no commander, so nobody may change a die.',
    ),
    margin: 'The 2003-04 box has no commander.',
    detail: ({ defenseModifier }) =>
      defenseModifier ? 'The defense dice are changed before they are compared.' : '',
    points: {
      standard: 'In the standard game you cannot turn a die to a 6, because it has no commander.',
      twice: 'You cannot use the commander more than once in a turn.',
      defender: 'The defender cannot use the commander.',
      'against-a-six': ({ tiesGoTo }) =>
        tiesGoTo === 'defender'
          ? 'The commander’s 6 still loses to a defending 6.'
          : 'The commander’s 6 wins the tie against a defending 6.',
    },
  },
  editions: {
    question: 'Do other editions change the dice?',
    answer:
      'Some editions change the dice: RisiKo! allows three defense dice, Risk Legacy modifies them, and in the Global Domination app a capital rolls three and zombies lose ties.',
    detail:
      'Choose your box, and every other ruling follows it too. Boxes whose cards carry stars, of 2008 and 2010, are not covered.\nThis tutor does not settle rolls in Lord of the Rings, Star Wars, Game of Thrones or 2210 A.D., or with the 2008 reward dice or Balanced Blitz, because our sources for them are incomplete.',
    points: {
      'risk-boxes':
        'Today’s box, the 1993 box and the 2003-04 box all settle a roll in the same way.',
    },
    elsewhere: {
      eightSided: 'Commanders, and defenders at a space station, roll eight-sided dice.',
      knights:
        'Each knight adds one to the highest die, even past six. Siege engines and fortifications give eight-sided dice.',
      missiles: 'Any player’s missile turns one die into a 6 that cannot be changed.',
      leaders: 'A leader adds one to the highest die.',
    },
  },
  'expert-rules': {
    question: 'What are the expert rules?',
    answer: ({ hasExpertRules }) =>
      hasExpertRules
        ? 'The 1993 box has five optional expert rules: slower set values, wider fortifying, a limit of 12 armies, the card re-roll and the commander.'
        : 'This box has no expert rules that we know of.',
    margin: 'None are known in today’s box or the 2003-04 box.',
    detail: byBox('', {
      risiko:
        'It has two options of its own: a timed ending, and one more army for everyone on each turn (pp. 11, 12).',
    }),
    points: {
      mix: 'You can play any of the 1993 expert rules without the others.',
      'leave-out': 'The expert rules of 1993 count only if you agree to play with them.',
    },
  },
};
