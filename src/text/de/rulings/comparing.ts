import type { COMPARING } from '../../../rulebook/comparing.js';
import type { InForce } from '../../../rulebook/ruling.js';
import { inWords, ROLES } from '../wording.js';
import { opponentOf } from '../../../rules/side.js';
import type { WordsFor } from '../../ruling-words.js';

const winner = ({ tiesGoTo }: InForce) => ROLES[tiesGoTo];
const loser = ({ tiesGoTo }: InForce) => ROLES[opponentOf(tiesGoTo)];

export const comparing: WordsFor<typeof COMPARING> = {
  ties: {
    question: 'Who wins a tie?',
    answer: (rules) =>
      `Ties go to ${winner(rules)}, so ${loser(rules)} loses one army for each tied pair.`,
    detail: ({ defenseModifier }) =>
      defenseModifier ? 'Change the defense dice first, and then look for ties.' : '',
    points: {
      'attacker-wins': ({ tiesGoTo }) =>
        tiesGoTo === 'attacker'
          ? 'The attacker wins a tie in this special battle.'
          : 'The attacker cannot win a tie: it always goes to the defender.',
      'roll-again': (rules) => `You cannot roll a tie again: ${winner(rules)} wins it.`,
      'break-it': (rules) =>
        `You cannot break a tie with another die, or with more armies: ${winner(rules)} wins it.`,
      'costs-nobody': (rules) =>
        `A tie always costs somebody an army, and that is ${loser(rules)}.`,
      'costs-both': (rules) =>
        `A tie never costs both sides an army: only ${loser(rules)} loses one.`,
      sixes: (rules) => `Even a 6 against a 6 is a tie that ${winner(rules)} wins.`,
      'second-pair': (rules) =>
        `A tie in the second pair goes to ${winner(rules)}, just like one in the first.`,
      'both-pairs': (rules) => `When both pairs tie, ${loser(rules)} loses two armies.`,
      tie: (rules) =>
        `A tie is when two compared dice show the same number, and ${winner(rules)} wins it.`,
    },
    elsewhere: { same: 'Ties go to the defender.' },
  },
  pairing: {
    question: 'Which dice are compared?',
    answer:
      'Each side’s dice are sorted: highest meets highest, then next highest meets next highest.',
    detail: ({ defenseModifier }) =>
      defenseModifier ? 'Change the defense dice before you sort them.' : '',
    points: {
      choose: 'You cannot choose which dice meet: highest always meets highest.',
      'use-twice': 'One die cannot beat two dice, because each die is compared only once.',
      'as-landed':
        'The order in which the dice landed makes no difference, because they are sorted first.',
      'top-two': 'When three dice meet two, the two highest count, and the lowest is left out.',
      'single-die': 'A single die is compared only with the other side’s highest die.',
      pair: 'A pair is one attack die and the defense die that it is compared with.',
    },
  },
  'second-pair': {
    question: 'Does the second pair count?',
    answer: ({ mostDice }) =>
      mostDice.defender > 2
        ? 'The second pair always counts when both sides rolled two or more dice, and so does a third when both rolled three.'
        : 'The second pair always counts when both sides rolled two or more dice.',
    points: {
      counts: 'You must compare the second pair too, whoever won the first.',
      'both-lose': 'Both sides can lose an army on the same roll, if each wins one pair.',
      'third-pair': ({ mostDice }) =>
        mostDice.defender > 2
          ? 'A third pair counts too, when both sides rolled three dice.'
          : 'There is never a third pair, because the defender rolls two dice at most.',
      'one-die': 'There is no second pair when either side rolled only one die.',
    },
  },
  'spare-dice': {
    question: 'What does a spare die do?',
    answer: 'A die with no partner does nothing: it wins nothing, costs nothing and breaks no tie.',
    detail: 'An extra die is still worth rolling, because only your highest dice are compared.',
    points: {
      wins: 'A die with no partner cannot take an army, however high it is.',
      costs: 'A die with no partner cannot cost you an army, however low it is.',
    },
  },
  'totals-and-doubles': {
    question: 'Do totals or doubles matter?',
    answer: 'Dice are never added up, and doubles, triples and the size of a win mean nothing.',
    points: {
      add: 'You cannot add your dice together: each one is compared by itself.',
      doubles: 'Doubles and triples earn you nothing extra, and cost you nothing extra.',
      margin: 'Winning a pair by a lot still takes only one army.',
      'six-or-one': 'A 6 or a 1 does nothing special: it is compared like any other number.',
      double:
        'A double is two of your own dice that show the same number, and it means nothing in Risk.',
    },
  },
  'loss-cap': {
    question: 'How many armies can one roll cost?',
    answer: ({ mostDice }) =>
      `One roll costs the attacker at most one army for each die rolled, and costs no side more than ${inWords(mostDice.defender)}.`,
    detail: 'Count the dice of the side that rolled fewer. That is how many armies fall in all.',
    points: {
      three: ({ mostDice }) =>
        mostDice.defender > 2
          ? 'You can lose three armies on one roll, if both sides rolled three dice.'
          : 'You cannot lose three armies on one roll: two is the most.',
      'one-attack-die': 'When the attacker rolls one die, only one army can be lost in all.',
      'one-defense-die': 'When the defender rolls one die, only one army can be lost in all.',
      'defender-two':
        'Either side can lose two armies on one roll, if both rolled at least two dice.',
      'whole-stack':
        'Each lost pair costs you just one army, however many you have on the territory.',
    },
  },
};
