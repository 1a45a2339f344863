import type { BoxRules, PaidSet } from '../rules/box.js';
import type { Ruling } from './ruling.js';
import { and, inWords } from './wording.js';

export const SET_NAMES: Readonly<Record<PaidSet, string>> = {
  infantry: 'three infantry',
  cavalry: 'three cavalry',
  artillery: 'three artillery',
  'one-of-each': 'one of each',
  'wild-and-pair': 'a wild with a pair',
};

const WITH_A_WILD = {
  'any-two': 'any two cards with a wild',
  pair: 'a matching pair with a wild',
  unclear: 'a wild with two others, though it is unclear whether those two must match',
};

const HOW_OFTEN = {
  turn: 'once a turn',
  card: 'for each such card',
  unclear: 'but whether once a turn or for each such card is unclear',
};

export const CARDS = {
  'card-sets': {
    question: 'Which three cards make a set?',
    answer: ({ wildGoesWith }) =>
      `A set is three cards with the same symbol, one of each symbol, or ${WITH_A_WILD[wildGoesWith]}.`,
    detail: ({ box, wildGoesWith }) =>
      box && wildGoesWith === 'unclear'
        ? 'Reports of this box disagree. By the 1993 rule, any two cards go with a wild.'
        : 'The deck has 42 territory cards and two wilds.',
    differs: ({ wildGoesWith }) =>
      wildGoesWith === 'unclear'
        ? 'it is unclear whether a wild needs a matching pair'
        : WITH_A_WILD[wildGoesWith],
    basis: ['printed'],
    source: 'wildGoesWith',
    related: ['set-values', 'when-to-trade', 'territory-bonus'],
    tool: 'card-set',
  },
  'set-values': {
    question: 'How many armies is a set worth?',
    answer: setValues,
    detail: ({ sets }) =>
      'fixed' in sets
        ? 'How many sets have been traded makes no difference.'
        : 'Boxes whose cards carry stars, of 2008 and 2010, are not covered.',
    differs: ({ sets }) =>
      'step' in sets && sets.step ? 'they rise' : 'the values are read off the board’s track',
    basis: ['printed', 'follows'],
    source: 'sets',
    notes: {
      'us-1993':
        'The symbols make no difference. Under an optional expert rule of 1993 the values go 4, 5, 6 and so on (p. 15).',
      'germany-2004':
        'In the mission game, values are fixed: three infantry 4, three cavalry 6, three artillery 8, and one of each 10 (p. 16).',
    },
    elsewhere: [{ says: 'The values rise as in 1993.', in: { germanyOlder: '8, 9' } }],
    related: ['card-sets', 'when-to-trade', 'territory-bonus'],
    tool: 'set-value',
  },
  'when-to-trade': {
    question: 'When may you, or must you, trade cards?',
    answer: ({ mustTradeAt }) =>
      `Sets are traded at the start of your turn, and ${mustTradeAt ? `you may hold them back until you have ${inWords(mustTradeAt)} cards or more, when you must trade one` : 'the booklet states no number of cards that forces a trade'}.`,
    basis: ['printed'],
    source: 'mustTradeAt',
    notes: { 'us-1993': 'You may then trade a second set too, if you have one.' },
    elsewhere: [{ says: 'Five cards force a trade.', in: { germanyOlder: '9', war: '7' } }],
    related: ['card-sets', 'late-trade', 'elimination'],
  },
  'late-trade': {
    question: 'Can you still trade cards after attacking?',
    answer: ({ elimination }) =>
      `Sets are traded at the start of a turn, so after attacking it is too late${elimination.trade ? ', unless knocking a player out forces a trade' : ''}.`,
    basis: ['follows', 'silent'],
    source: { 'us-1993': '7, 10', 'germany-2004': '7, 11', risiko: '6' },
    notes: {
      'us-1993':
        'The 1993 booklet gives no penalty for missing a forced trade. A table rule that we suggest: trade at the start of your next turn.',
    },
    related: ['when-to-trade', 'elimination', 'forgotten'],
  },
  'territory-bonus': {
    question: 'What if a traded card shows your own territory?',
    answer: ({ ownCard }) =>
      ownCard
        ? `If a card that you trade shows a territory that you hold, you get ${bonus(ownCard)}.`
        : 'A traded card that shows your own territory earns nothing extra.',
    detail: ({ box, ownCard }) =>
      box && ownCard
        ? `They come on top of the set’s value.${ownCard.per === 'unclear' ? ' By the 1993 rule, it is once a turn.' : ''}`
        : '',
    differs: ({ ownCard }) => (ownCard ? bonus(ownCard) : 'nothing extra'),
    asks: true,
    basis: ['printed'],
    source: 'ownCard',
    notes: { 'us-1993': 'A second matching card adds nothing.' },
    elsewhere: [{ says: 'Two for each such card.', in: { germanyOlder: '9', war: '7' } }],
    related: ['set-values', 'card-sets'],
  },
  elimination: {
    question: 'What happens when a player is knocked out?',
    answer: ({ elimination: { trade, safeRounds } }) =>
      `Whoever removes a player’s last army takes their cards${trade ? `, and if that makes ${inWords(trade.at)} or more, trades at once until ${inWords(trade.downTo)} or fewer remain` : ''}${safeRounds > 0 ? `, but nobody may be knocked out in the first ${inWords(safeRounds)} rounds` : ''}.`,
    detail:
      'A player is out only when their last army is gone, and not for being too weak to attack.',
    differs: ({ elimination: { trade } }) =>
      `take their cards${trade ? `, and with ${inWords(trade.at)} or more trade at once, down to ${inWords(trade.downTo)}` : ''}`,
    asks: true,
    basis: ['printed'],
    source: 'elimination',
    notes: {
      'us-1993':
        'With fewer than six cards, or if it is the one drawn at the end of the turn that makes six, the trade waits for the next turn.',
      'germany-2004': 'The armies from such a trade are placed at once.',
    },
    related: ['when-to-trade', 'capture-card', 'set-values'],
  },
  'card-secrecy': {
    question: 'Are cards kept secret?',
    answer: 'The 1993 booklet does not say whether your cards, or how many you hold, are secret.',
    detail: 'Agree on it before you start.',
    basis: ['silent'],
    source: { 'us-1993': '' },
    elsewhere: [{ says: 'Cards stay secret until they are traded.', in: { war: '7' } }],
    related: ['when-to-trade', 'capture-card'],
  },
  'empty-deck': {
    question: 'What if the deck runs out?',
    answer: ({ emptyDeck }) =>
      emptyDeck === 'reused'
        ? 'When the deck runs out, the traded cards are shuffled and used again.'
        : 'The 1993 booklet does not say what happens when the deck runs out.',
    detail: ({ emptyDeck }) =>
      emptyDeck === 'reused' ? '' : 'Other boxes use the traded cards again.',
    basis: ['silent'],
    source: 'emptyDeck',
    elsewhere: [{ says: 'Traded cards are used again.', in: { germanyOlder: '9', war: '8' } }],
    related: ['capture-card', 'card-sets'],
  },
} as const satisfies Record<string, Ruling>;

function setValues({ sets }: BoxRules): string {
  if ('fixed' in sets) {
    const values = Object.entries(sets.fixed).map(
      ([kind, value]) => `${SET_NAMES[kind as PaidSet]} ${value}`,
    );
    return `A set’s value is fixed by its cards: ${and(values)}.`;
  }
  const then = sets.step
    ? `${inWords(sets.step)} more each time`
    : 'rise along the track on the board';
  return `Sets are worth ${and(sets.rising)} armies and then ${then}, counting all the players’ trades together.`;
}

function bonus({ armies, per, placed }: NonNullable<BoxRules['ownCard']>): string {
  return `${inWords(armies)} extra armies ${placed === 'there' ? 'on that territory' : 'to place anywhere'}, ${HOW_OFTEN[per]}`;
}
