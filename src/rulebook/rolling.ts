import type { Ruling } from './ruling.js';

export const ROLLING = {
  'attacker-dice': {
    question: 'How many dice may the attacker roll?',
    answer:
      'The attacker rolls one to three dice, and must have more armies on the territory than dice.',
    detail: 'Two armies roll one die, three roll up to two, and four or more roll up to three.',
    basis: ['printed'],
    source: { 'us-1993': '9', 'germany-2004': '8', risiko: '7, 8' },
    related: ['leave-one', 'fewer-dice', 'defender-dice'],
  },
  'defender-dice': {
    question: 'How many dice may the defender roll?',
    answer: ({ mostDice }) =>
      mostDice.defender === 2
        ? 'The defender rolls one or two dice, and needs two armies on the territory to roll two.'
        : 'The defender rolls one to three dice, and needs an army on the territory for each.',
    detail:
      'The defender holds no army back, and may roll two dice even against a single attack die.',
    basis: ['printed'],
    source: 'dice',
    related: ['one-or-two-dice', 'fewer-dice', 'attacker-dice'],
    elsewhere: [{ says: 'Up to three dice.', in: { war: '4' } }],
    dependsOn: ['mostDice'],
  },
  'fewer-dice': {
    question: 'Must you roll all your dice?',
    answer: 'Either side may roll fewer dice than its maximum, and chooses afresh for each roll.',
    detail: 'Each side says how many before the dice are thrown.',
    basis: ['printed', 'follows'],
    source: { 'us-1993': '9', 'germany-2004': '8, 9', risiko: '8' },
    related: ['one-or-two-dice', 'announce', 'move-in'],
  },
  announce: {
    question: 'Who announces and rolls first?',
    answer: ({ defenderAnnouncesFirst }) =>
      defenderAnnouncesFirst
        ? 'The defender announces their dice before the attacker rolls, so may not see the attack roll first.'
        : 'Both sides announce their dice and then roll together, so the defender may not see the attack roll first.',
    detail: 'The attacker names both territories.',
    notes: {
      'us-1993': 'The booklet does not say who announces first.',
      'germany-2004': 'The attacker chooses first.',
    },
    basis: ['printed', 'follows'],
    source: { 'us-1993': '9', 'germany-2004': '9', risiko: '8' },
    related: ['misrolls', 'fewer-dice', 'editions'],
    elsewhere: [
      {
        says: 'The attacker chooses first.',
        in: { ad2210: '6', thrones: '7', legacy: '10' },
      },
      {
        says: 'The attacker rolls first, which suggests that the defender may look before choosing.',
        in: { germanyOlder: '6' },
      },
    ],
    dependsOn: ['defenderAnnouncesFirst'],
  },
  'cocked-dice': {
    question: 'What if a die lands tilted or off the table?',
    answer:
      'The 1993 booklet says nothing about a die that lands tilted or off the table, so any answer is a house rule.',
    detail: 'A table rule that we suggest: roll that die again.',
    basis: ['silent'],
    source: { 'us-1993': '' },
    related: ['misrolls', 'card-reroll'],
  },
  misrolls: {
    question: 'What if someone rolls too many dice, or too early?',
    answer:
      'The 1993 booklet says nothing about how to put right a roll of too many dice, or one made too early, so any remedy is a house rule.',
    detail:
      'The limits on dice still hold: the attacker needs more armies than dice, and the defender an army for each die. A table rule that we suggest: announce again, and both sides roll again.',
    basis: ['silent'],
    source: { 'us-1993': '' },
    related: ['announce', 'cocked-dice', 'attacker-dice'],
  },
} as const satisfies Record<string, Ruling>;
