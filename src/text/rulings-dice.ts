import { opponentOf } from '../rules/side.js';
import type { Variant } from '../rules/variant.js';
import type { RulingText } from './ruling-text.js';
import { ROLES } from './sides.js';

const inWords = (mostDice: number) => (mostDice === 2 ? 'two' : 'three');

const afterModifying = (modifier: Variant['defenseModifier']) =>
  modifier ? ', going by the defense dice as modified' : '';

const GERMAN_BOOKLETS =
  'An older German booklet has the attacker roll first, which suggests that the defender may look before choosing. The German booklet of 2006 has no such rule.';

export const DICE_RULINGS = {
  ties: {
    question: 'Who wins a tie?',
    answer: ({ tiesGoTo }) =>
      `Ties go to ${ROLES[tiesGoTo]}, so ${ROLES[opponentOf(tiesGoTo)]} loses one army for each tied pair.`,
    detail: ({ defenseModifier }) =>
      `That holds for every pair, and for sixes too${afterModifying(defenseModifier)}. There is no re-roll and no tie-break.`,
  },
  pairing: {
    question: 'Which dice are compared?',
    answer: ({ defenseModifier }) =>
      `${defenseModifier ? 'Once the defense is modified, each' : 'Each'} side’s dice are sorted: highest meets highest, then next highest meets next highest.`,
    detail:
      'Nobody chooses the pairs, and the order that the dice landed in means nothing. Each lost pair costs one army.',
  },
  'second-pair': {
    question: 'Does the second pair count?',
    answer: ({ mostDice }) =>
      `The second pair always counts when both sides rolled two or more dice${mostDice.defender > 2 ? ', and so does a third when both rolled three' : ''}.`,
    detail:
      'What the first pair did makes no difference, so both sides can lose an army on one roll.',
  },
  'spare-dice': {
    question: 'What does a spare die do?',
    answer: 'A die with no partner does nothing: it wins nothing, costs nothing and breaks no tie.',
    detail: 'An extra die is still worth rolling, because only a side’s highest dice are paired.',
  },
  'totals-and-doubles': {
    question: 'Do totals or doubles matter?',
    answer: 'Dice are never added up, and doubles, triples and the size of a win mean nothing.',
    detail: 'Each pair is settled by itself, and costs its loser exactly one army.',
  },
  'loss-cap': {
    question: 'How many armies can one roll cost?',
    answer: ({ mostDice }) =>
      `One roll costs the attacker at most one army for each die rolled, and costs no side more than ${inWords(mostDice.defender)}.`,
    detail:
      'Together the two sides lose exactly as many armies as the smaller number of dice. One die against two is one pair, so one army falls.',
  },
  'attacker-dice': {
    question: 'How many dice may the attacker roll?',
    answer:
      'The attacker rolls one to three dice, and must have more armies on the territory than dice.',
    detail: 'Two armies roll one die, three roll up to two, and four or more roll up to three.',
  },
  'defender-dice': {
    question: 'How many dice may the defender roll?',
    answer: ({ mostDice }) =>
      mostDice.defender === 2
        ? 'The defender rolls one or two dice, and needs two armies on the territory to roll two.'
        : 'The defender rolls one to three dice, and needs an army on the territory for each.',
    detail:
      'The defender holds no army back, and may roll two dice even against a single attack die.',
  },
  'fewer-dice': {
    question: 'Must you roll all your dice?',
    answer: 'Either side may roll fewer dice than its maximum, and chooses afresh for each roll.',
    detail: 'Each side says how many before the dice are thrown.',
  },
  announce: {
    question: 'Who announces and rolls first?',
    answer: (_, id) =>
      id === 'risiko'
        ? 'The defender announces their dice before the attacker rolls, so may not see the attack roll first.'
        : 'Both sides announce their dice and then roll together, so the defender may not see the attack roll first.',
    detail: `The attacker names both territories. The US booklet does not say who announces first. ${GERMAN_BOOKLETS}`,
  },
  'cocked-dice': {
    question: 'What if a die lands tilted or off the table?',
    answer:
      'The booklet says nothing about a die that lands tilted or off the table, so any answer is a house rule.',
    detail: 'A table rule that we suggest: roll that die again.',
  },
  misrolls: {
    question: 'What if someone rolls too many dice, or too early?',
    answer:
      'The booklet says nothing about how to put right a roll of too many dice, or one made too early, so any remedy is a house rule.',
    detail:
      'The limits on dice still hold: the attacker needs more armies than dice, and the defender an army for each die. A table rule that we suggest: announce again, and both sides roll again.',
  },
  'card-reroll': {
    question: 'Can a card be played to re-roll?',
    answer: 'A defender may never re-roll, and an attacker may only under an optional expert rule.',
    detail:
      'In the standard game nobody re-rolls. Under that rule, an attacker who shows the card of either territory in the battle re-rolls one die, and keeps the card. Holding both cards gives no second re-roll. The booklet allows it per battle, which we read as per roll, and does not say whose die: this tutor re-rolls the attacker’s own.',
  },
  commander: {
    question: 'What does the commander do?',
    answer:
      'Under an optional expert rule, once a turn the attacker may turn one die just rolled to a 6.',
    detail: ({ tiesGoTo, defenseModifier }) =>
      `That 6 ${tiesGoTo === 'defender' ? 'still loses to' : 'wins the tie against'} a defending 6${afterModifying(defenseModifier)}. The standard game has no commander.`,
  },
  editions: {
    question: 'Do other editions change the dice?',
    answer:
      'Some editions change the dice: RisiKo! allows three defense dice, Risk Legacy modifies them, and in the Global Domination app a capital rolls three and zombies lose ties.',
    detail: `We do not rule on Lord of the Rings, Star Wars, Game of Thrones, 2210 A.D., the 2008 reward dice or Balanced Blitz, because our sources for them are incomplete. ${GERMAN_BOOKLETS}`,
  },
} satisfies Record<string, RulingText>;
