import type { CARDS } from '../../../rulebook/cards.js';
import type { InForce } from '../../../rulebook/ruling.js';
import { and, inWords } from '../wording.js';
import { PAID_SETS, type PaidSet } from '../../../rules/cards.js';
import { byBox, type WordsFor } from '../../ruling-words.js';

export const SET_NAMES: Readonly<Record<PaidSet, string>> = {
  infantry: 'three infantry',
  cavalry: 'three cavalry',
  artillery: 'three artillery',
  'one-of-each': 'one of each',
  'wild-and-pair': 'a wild with a pair',
};

export const cards: WordsFor<typeof CARDS> = {
  'card-sets': {
    question: 'Which three cards make a set?',
    answer: ({ wildGoesWith }) =>
      wildGoesWith === 'any-two'
        ? 'A set is three cards with the same symbol, one of each symbol, or any two cards with a wild.'
        : 'A set is three cards with the same symbol, one of each symbol, or a matching pair with a wild.',
    margin: 'In today’s box, it is unclear whether a wild needs a matching pair.',
    detail: ({ wildGoesWith }) =>
      wildGoesWith === 'unclear'
        ? 'It is unclear whether a wild also goes with two different cards in today’s box. By the 1993 rule it does, so you can play it that way.'
        : '',
    points: {
      'three-alike': 'You can trade three cards that show the same symbol.',
      'one-of-each': 'You can trade one infantry, one cavalry and one artillery card as a set.',
      'wild-and-pair': 'You can trade a wild with two cards that match.',
      'wild-and-any': ({ wildGoesWith }) =>
        ({
          'any-two': 'You can trade a wild with any two cards, even if they differ.',
          pair: 'You cannot trade a wild with two different cards: it needs a matching pair.',
          unclear:
            'By the 1993 rule a wild goes with any two cards, but reports of today’s box disagree.',
        })[wildGoesWith],
      'two-wilds': ({ wildGoesWith }) =>
        ({
          'any-two': 'You can trade both wilds with any third card.',
          pair: 'You cannot use both wilds in one set: a wild needs a matching pair.',
          unclear:
            'By the 1993 rule both wilds go with any third card, but reports of today’s box disagree.',
        })[wildGoesWith],
      'two-and-one': 'You cannot trade two cards of one symbol with one of another.',
      'two-cards': 'You cannot trade one, two or four cards: a set is always three.',
      'any-territories':
        'You can trade a set whichever territories it shows, and need not hold them.',
      'five-cards': 'Any five cards always hold a set, but four may not.',
      set: 'A set is three cards that go together, which you trade for extra armies.',
      wild: 'A wild is a card that shows all three symbols and no territory, and helps to complete a set.',
    },
  },
  'set-values': {
    question: 'How many armies is a set worth?',
    answer: setValues,
    margin: 'In the 2003-04 box, the values are read off the board’s track.',
    detail: byBox('Boxes whose cards carry stars, of 2008 and 2010, are not covered.', {
      'us-1993': 'Under an optional expert rule the values go 4, 5, 6 and so on (p. 15).',
      'germany-2004':
        'In the mission game and the team game, values are fixed: three infantry 4, three cavalry 6, three artillery 8, and one of each 10 (pp. 16, 18).',
      risiko: '',
    }),
    points: {
      'everyones-trades': ({ sets, missionSets }) =>
        'fixed' in sets
          ? 'A set is worth the same however many have been traded before.'
          : missionSets
            ? 'In the standard game, sets go up in value with every trade by any player.'
            : 'Sets go up in value with every trade by any player, and not just with your own.',
      symbols: ({ sets, missionSets }) =>
        'fixed' in sets
          ? 'The symbols decide what a set is worth, and a wild with a pair is worth most.'
          : missionSets
            ? 'The symbols decide what a set is worth only in the mission game and the team game.'
            : 'The symbols make no difference to what a set is worth.',
      'keeps-rising':
        'Sets never stop rising or start over: after 15, each is worth five more than the last.',
      'second-set': ({ missionSets }) =>
        missionSets
          ? 'In the standard game, a second set in the same turn is worth the next value up.'
          : 'A second set in the same turn is worth the next value up.',
    },
    elsewhere: { same: 'The values rise as in 1993.' },
  },
  'when-to-trade': {
    question: 'When may you, or must you, trade cards?',
    answer: ({ mustTradeAt }) =>
      mustTradeAt
        ? `Sets are traded at the start of your turn, and you may hold them back until you have ${inWords(mustTradeAt)} cards or more, when you must trade one.`
        : 'Sets are traded at the start of your turn, and no number of cards forces a trade.',
    detail: ({ hasTimedEnding }) =>
      hasTimedEnding ? 'With the timed ending, nobody may hold more than seven cards (p. 12).' : '',
    points: {
      'five-cards': ({ mustTradeAt }) =>
        mustTradeAt
          ? `With ${inWords(mustTradeAt)} cards or more, you must trade a set as your turn begins.`
          : 'You can hold five cards or more without having to trade.',
      'hold-back': ({ mustTradeAt }) =>
        mustTradeAt
          ? `You can keep a set for later, as long as you hold fewer than ${inWords(mustTradeAt)} cards.`
          : 'You can keep a set for later.',
      'two-sets': 'You can trade two sets at the start of one turn, if you have them.',
      'just-drawn': 'You cannot trade a card that you have just drawn until your next turn begins.',
      'out-of-turn': 'You cannot trade cards during another player’s turn, even to defend.',
      trade: 'To trade is to hand in a set of three cards for extra armies, as your turn begins.',
    },
    elsewhere: { five: 'Five cards force a trade.' },
  },
  'late-trade': {
    question: 'Can you still trade cards after attacking?',
    answer: ({ elimination }) =>
      elimination.trade
        ? 'Sets are traded at the start of a turn, so after attacking it is too late, unless knocking a player out forces a trade.'
        : 'Sets are traded at the start of a turn, so after attacking it is too late.',
    points: {
      'after-attacking': ({ elimination }) =>
        elimination.trade
          ? 'You cannot trade cards once you have attacked, unless you knock a player out and must trade.'
          : 'You cannot trade cards once you have attacked.',
      missed:
        'If you missed a forced trade, make it at the start of your next turn, with no penalty.',
    },
  },
  'territory-bonus': {
    question: 'What if a traded card shows your own territory?',
    answer({ ownCard }) {
      if (!ownCard) return 'A traded card that shows your own territory earns nothing extra.';
      return {
        turn: 'If a card that you trade shows a territory that you hold, you get two extra armies on that territory, once a turn.',
        card: 'You get two extra armies, to place anywhere, for each traded card that shows a territory that you hold.',
        unclear:
          'If a card that you trade shows a territory that you hold, you get two extra armies on that territory.',
      }[ownCard.per];
    },
    inBrief({ ownCard }) {
      if (!ownCard) return 'Nothing extra';
      return ownCard.per === 'turn'
        ? 'Two extra armies on that territory, once a turn'
        : 'Two extra armies on that territory';
    },
    detail: ({ ownCard }) =>
      ownCard?.per === 'unclear'
        ? 'It is unclear whether today’s box pays that for each such card. By the 1993 rule it is once a turn, so you can play it that way.'
        : '',
    points: {
      earned: ({ ownCard }) =>
        ownCard
          ? 'You get two extra armies for trading a card that shows a territory that you hold.'
          : 'You get nothing extra for trading a card that shows a territory that you hold.',
      anywhere: ({ ownCard }) =>
        ownCard?.placed === 'anywhere'
          ? 'You can put the two extra armies on any of your territories.'
          : 'You cannot put the two extra armies anywhere but on the territory that the card shows.',
      'each-card': ({ ownCard }) =>
        ({
          card: 'You get two extra armies for every traded card that shows one of your territories.',
          turn: 'You cannot get more than two extra armies a turn, however many cards show your territories.',
          unclear:
            'By the 1993 rule you get the two extra armies once a turn, but today’s rule is unclear.',
        })[ownCard?.per ?? 'turn'],
      'not-yours': 'Nobody gets extra armies for a card whose territory the trader does not hold.',
      'without-trading':
        'You get no armies just for drawing or holding the card of your own territory.',
      'take-territory': 'You cannot take a territory by holding or trading its card.',
    },
    elsewhere: { each: 'You get two armies for each such card.' },
  },
  elimination: {
    question: 'What happens when a player is knocked out?',
    answer: ({ elimination: { trade, safeRounds } }) =>
      trade
        ? `Whoever removes a player’s last army takes their cards, and if that makes ${inWords(trade.at)} or more, trades at once until ${inWords(trade.downTo)} or fewer remain.`
        : `Whoever removes a player’s last army takes their cards, but nobody may be knocked out in the first ${inWords(safeRounds)} rounds.`,
    inBrief: ({ elimination: { trade } }) =>
      trade
        ? `Take their cards, and with ${inWords(trade.at)} or more trade at once, down to ${inWords(trade.downTo)}`
        : 'Take their cards',
    points: {
      'their-cards': 'You get all the cards of a player whom you knock out.',
      'last-blow': 'The cards go to whoever removes the last army, however much the others did.',
      'trade-at-once': ({ elimination: { trade } }) =>
        trade
          ? `If a knock-out gives you ${inWords(trade.at)} cards or more, you must trade at once, down to ${inWords(trade.downTo)} or fewer.`
          : 'You cannot trade the cards from a knock-out until your next turn begins.',
      'few-cards': ({ elimination: { trade } }) =>
        `If a knock-out leaves you fewer than ${inWords(trade?.at ?? 0)} cards, you cannot trade until your next turn.`,
      'extra-armies': 'You get no armies for knocking a player out, only their cards.',
      'too-weak':
        'A player is out only when their last army is gone, and not for being too weak to attack.',
      early: ({ elimination: { safeRounds } }) =>
        safeRounds > 0
          ? `You cannot knock a player out in the first ${inWords(safeRounds)} rounds.`
          : 'You can knock a player out in any round, even the first.',
      'come-back': 'A player who has been knocked out cannot come back into the game.',
      eliminate:
        'To eliminate a player, or knock them out, is to beat their last army on the board.',
    },
  },
  'card-secrecy': {
    question: 'Are cards kept secret?',
    answer: 'Keep your cards hidden, but say how many you hold if you are asked.',
    points: {
      hidden: 'You need not show your cards to anyone until you trade them.',
      count: 'You should say how many cards you hold, if another player asks.',
      hand: 'Your hand is the cards that you have earned and not yet traded.',
    },
    elsewhere: { secret: 'Cards stay secret until they are traded.' },
  },
  'empty-deck': {
    question: 'What if the deck runs out?',
    answer: 'When the deck runs out, shuffle the traded cards and use them again.',
    points: {
      reshuffle:
        'Traded cards stay out of the deck until it runs out, and are then shuffled into a new one.',
      values: 'Sets go on rising in value after the cards have been shuffled again.',
    },
    elsewhere: { reused: 'Traded cards are used again.' },
  },
};

function setValues({ sets }: InForce): string {
  if ('fixed' in sets) {
    return `A set’s value is fixed by its cards: ${and(PAID_SETS.map((kind) => `${SET_NAMES[kind]} ${sets.fixed[kind]}`))}.`;
  }
  return sets.step
    ? `Sets are worth ${and(sets.rising)} armies and then ${inWords(sets.step)} more each time, counting all the players’ trades together.`
    : `In the standard game, sets are worth ${and(sets.rising)} armies and then rise along the track on the board, counting all the players’ trades together.`;
}
