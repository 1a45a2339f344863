import type { Ruling } from './ruling.js';

export const CARDS = {
  'card-sets': {
    question: 'Which three cards make a set?',
    answer:
      'A set is three cards with the same symbol, one of each symbol, or any two cards with a wild.',
    detail: 'The deck has 42 territory cards and two wilds.',
    basis: ['printed'],
    pages: [4, 7],
    related: ['set-values', 'when-to-trade', 'territory-bonus'],
    otherBoxes: [{ says: 'A wild needs a matching pair.', in: { risiko: '6' } }],
    figure: 'card-set',
  },
  'set-values': {
    question: 'How many armies is a set worth?',
    answer:
      'Sets are worth 4, 6, 8, 10, 12 and 15 armies and then five more each time, counting all the players’ trades together.',
    detail:
      'The symbols make no difference. Under an optional expert rule the values go 4, 5, 6 and so on. Cards with stars belong to an edition of 2008, which we have not read.',
    basis: ['printed', 'follows'],
    pages: [7, 8, 15],
    related: ['card-sets', 'when-to-trade', 'territory-bonus'],
    otherBoxes: [
      { says: 'The same.', in: { germanyOlder: '8, 9', current: '' } },
      {
        says: 'Fixed values: artillery 4, infantry 6, cavalry 8, one of each 10, a wild with a pair 12.',
        in: { risiko: '6' },
      },
      {
        says: 'Fixed values in the mission game: infantry 4, cavalry 6, artillery 8, one of each 10.',
        in: { germany2004: '16' },
      },
    ],
    figure: 'set-value',
  },
  'when-to-trade': {
    question: 'When may you, or must you, trade cards?',
    answer:
      'Sets are traded at the start of your turn, and you may hold them back until you have five or six cards, when you must trade one.',
    detail: 'You may then trade a second set too, if you have one.',
    basis: ['printed'],
    pages: [7],
    related: ['card-sets', 'set-values', 'elimination'],
    otherBoxes: [
      { says: 'Five cards force a trade.', in: { germany2004: '7', germanyOlder: '9', war: '7' } },
      { says: 'No forced trade is stated.', in: { risiko: '' } },
    ],
  },
  'territory-bonus': {
    question: 'What if a traded card shows your own territory?',
    answer:
      'If a card that you trade shows a territory that you hold, you put two extra armies on that territory, and two at most in a turn.',
    detail: 'They come on top of the set’s value. A second matching card adds nothing.',
    basis: ['printed'],
    pages: [8],
    related: ['set-values', 'card-sets'],
    otherBoxes: [
      { says: 'Two for each such card.', in: { germanyOlder: '9', war: '7' } },
      { says: 'Two for each such card, placed anywhere.', in: { risiko: '6' } },
      { says: 'There is no such bonus.', in: { germany2004: '' } },
    ],
  },
  elimination: {
    question: 'What happens when a player is knocked out?',
    answer:
      'Whoever removes a player’s last army takes their cards, and if that makes six or more, trades at once until four or fewer remain.',
    detail:
      'With fewer than six, or if it is the card drawn at the end of the turn that makes six, the trade waits for the next turn.',
    basis: ['printed'],
    pages: [10],
    related: ['when-to-trade', 'capture-card', 'set-values'],
    otherBoxes: [
      {
        says: 'Five or more cards force the trade, and the armies are placed at once.',
        in: { germany2004: '11' },
      },
    ],
  },
  'card-secrecy': {
    question: 'Are cards kept secret?',
    answer: 'The booklet does not say whether your cards, or how many you hold, are secret.',
    detail: 'Agree on it before you start.',
    basis: ['silent'],
    pages: [],
    related: ['when-to-trade', 'capture-card'],
    otherBoxes: [{ says: 'Cards stay secret until they are traded.', in: { war: '7' } }],
  },
  'empty-deck': {
    question: 'What if the deck runs out?',
    answer: 'The booklet does not say what happens when the deck runs out.',
    detail: 'Other boxes use the traded cards again.',
    basis: ['silent'],
    pages: [],
    related: ['capture-card', 'card-sets'],
    otherBoxes: [
      { says: 'Traded cards are used again.', in: { germanyOlder: '9', risiko: '11', war: '8' } },
    ],
  },
} as const satisfies Record<string, Ruling>;
