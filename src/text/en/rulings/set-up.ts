import type { InForce } from '../../../rulebook/ruling.js';
import type { SET_UP } from '../../../rulebook/set-up.js';
import { and, inWords } from '../wording.js';
import { capitalize } from '../../formats.js';
import { byBox, type WordsFor } from '../../ruling-words.js';

export const setUp: WordsFor<typeof SET_UP> = {
  'how-to-play': {
    question: 'How do you play Risk?',
    answer: ({ goal }) =>
      goal === 'world'
        ? 'On each turn you get new armies, attack neighbors with dice and make one move, until someone holds all 42 territories.'
        : 'On each turn you get new armies, attack neighbors with dice and make one move, until someone meets their secret objective.',
    detail: inFewLines,
    points: {
      'without-missions': ({ goal }) =>
        goal === 'world'
          ? 'You can leave the missions in the box, and play to conquer the world.'
          : 'You cannot play without the secret objectives, because they decide who wins.',
    },
  },
  contents: {
    question: 'What comes in the box?',
    answer: byBox(
      'The box holds a board, five dice, six armies, and 56 cards: 42 territories, 2 wilds and 12 missions.',
      {
        current:
          'The box holds a board, five dice, five armies, and 56 cards: 42 territories, 2 wilds and 12 missions.',
        'germany-2004':
          'The box holds a board, five dice, six armies, a golden cavalry piece, 42 territory cards, 2 wilds and 28 missions.',
        risiko:
          'The box holds a board, six dice, six armies of tanks and flags, 42 territory cards, 2 wilds and the objectives.',
      },
    ),
    margin:
      'Today’s box has five armies, and the 2003-04 box has 28 missions and a golden cavalry piece.',
    detail: byBox('', { current: 'Each army has 40 infantry, 12 cavalry and 8 artillery.' }),
    points: {
      dice: byBox('You need five dice: three for the attacker, and two for the defender.', {
        risiko: 'You need six dice: three for the attacker, and three for the defender.',
      }),
      wilds: 'There are two wilds, and one card for each of the 42 territories.',
    },
  },
  players: {
    question: 'How many can play?',
    answer: ({ players: { least, most } }) =>
      `${capitalize(inWords(least))} to ${inWords(most)} can play.`,
    margin: 'In today’s box, five at most can play.',
    points: {
      alone: 'You cannot play alone: there are no rules for one player.',
      two: ({ players }) =>
        players.least <= 2
          ? 'Two can play, with neutral armies holding part of the board.'
          : 'Two cannot play: it takes three players or more.',
      six: ({ players }) =>
        players.most >= 6
          ? 'Six can play, and that is the most.'
          : 'Six cannot play, because this box has only five colors.',
      seven: 'Seven or more cannot play: there are no rules, or colors, for so many.',
    },
  },
  'game-length': {
    question: 'How long is a game, and for what ages?',
    answer: byBox(
      'The game is for ages 10 and up, and it goes on until somebody wins, however long that takes.',
      {
        'germany-2004': 'The game goes on until somebody wins, however long that takes.',
        risiko: 'The game is for ages 10 and up, and an optional timed ending can keep it short.',
      },
    ),
    margin: 'The 2003-04 booklet gives no age.',
    detail: byBox('The 1993 booklet gives no playing time. Its shorter game is Capital Risk.', {
      'germany-2004': '',
      risiko: '',
    }),
    points: {
      rounds: ({ hasTimedEnding }) =>
        hasTimedEnding
          ? 'The game has no time limit, unless you agree on the timed ending before you start.'
          : 'The game has no time limit, and no set number of rounds.',
    },
  },
  'starting-armies': {
    question: 'How many armies does each player start with?',
    answer: ({ startingArmies }) =>
      `Each starts with ${and(
        Object.entries(startingArmies).map(([players, armies], at) =>
          at === 0
            ? `${armies} armies when ${inWords(Number(players))} play`
            : `${armies} with ${inWords(Number(players))}`,
        ),
      )}.`,
    margin: 'In the 2003-04 box, two players start with 36.',
    points: {
      included:
        'The armies that you put on your first territories come out of your starting armies.',
      equal: 'Every player starts with the same number of armies, whoever goes first.',
    },
  },
  claiming: {
    question: 'Are territories picked or dealt at the start?',
    answer: ({ territories }) =>
      territories === 'claimed'
        ? 'Players take turns putting one army on an empty territory until all 42 are taken, then add the rest to their own, one at a time.'
        : 'All 42 territories are dealt, and players then add the rest of their armies to their own, three at a time.',
    detail: byBox('Territories are dealt instead in a game with missions, and when two play.', {
      'germany-2004': 'Territories are dealt instead when two play.',
      risiko: '',
    }),
    points: {
      pick: ({ territories }) =>
        territories === 'claimed'
          ? 'In the standard game you pick your own starting territories, one at a time, and they are not dealt.'
          : 'You cannot pick your starting territories: they are dealt from the deck.',
      apart: 'You can claim any empty territory, even one far from your others.',
      'before-all-taken':
        'You cannot put a second army on a territory until all 42 have been claimed.',
      'all-at-once': ({ territories }) =>
        territories === 'claimed'
          ? 'You cannot place all your starting armies at once: players take turns placing one.'
          : 'You cannot place all your starting armies at once: players take turns placing three.',
      pile: 'You can pile all the rest of your starting armies on one of your territories.',
      share: 'In the standard game, two players cannot share a territory.',
      claim: 'To claim a territory is to put the first army on it, as you set up the game.',
      setup:
        'The set-up is sharing out all 42 territories, and placing the starting armies, before the first turn.',
    },
    elsewhere: { dealt: 'Territories are dealt.' },
  },
  dealing: {
    question: 'Who gets the extra territories?',
    answer: ({ territories }) =>
      territories === 'claimed'
        ? 'With four or five players the 42 territories do not come out even, so the first two to claim, or to be dealt to, hold one more.'
        : 'With four or five players the 42 territories do not come out even, so the first two on the dealer’s left hold one more.',
    points: {
      'left-empty':
        'You cannot leave the last territories empty: all 42 are taken, even if it comes out uneven.',
      'made-up-for': 'A player who starts with one territory fewer gets nothing to make up for it.',
    },
  },
  deck: {
    question: 'What do you do with the cards at the start?',
    answer: ({ goal }) =>
      goal === 'world'
        ? 'Take out the missions, shuffle the rest of the cards, and lay them face down beside the board.'
        : 'Deal one hidden objective each, then the territories, and then shuffle the territory cards with the wilds and lay them face down.',
    detail: byBox('', {
      'germany-2004': 'Put the golden cavalry piece beside the 4 of the board’s track.',
    }),
    points: {
      'missions-out': ({ goal }) =>
        goal === 'world'
          ? 'You must take the missions out of the deck before you shuffle it.'
          : 'You must keep the objectives apart from the territory cards.',
      'wilds-in':
        'The two wilds belong in the deck that you draw from, though not when dealing out territories.',
      'first-hand':
        'You cannot start with territory cards in your hand: any that were dealt go back into the deck.',
      deck: 'The deck is the face-down pile of territory cards and wilds, which you draw from after a capture.',
    },
  },
  'first-player': {
    question: 'Who goes first?',
    answer: ({ firstTurn }) =>
      ({
        'first-roll':
          'Whoever rolls highest on one die picks a territory first and also plays first.',
        'second-roll':
          'Whoever rolls highest on one die picks a territory first, and everyone rolls again for the first turn.',
        'ties-rolled-again': 'Whoever rolls highest on one die deals the cards and plays first.',
      })[firstTurn],
    margin: 'In the 2003-04 box, everyone rolls again for the first turn.',
    points: {
      left: 'Play passes to the left, clockwise around the table.',
      'roll-again': ({ firstTurn }) =>
        firstTurn === 'second-roll'
          ? 'Everyone rolls again after the set-up, to see who takes the first turn.'
          : 'Whoever began the set-up also takes the first turn, and nobody rolls again.',
      tied: 'Players who tie for the highest roll at the start roll again.',
    },
  },
  'two-players': {
    question: 'How does the two-player game work?',
    answer({ twoPlayers, startingArmies }) {
      if (!twoPlayers) return 'There is no game for two: it takes three players or more.';
      return twoPlayers.neutrals === 1
        ? `Each player gets ${startingArmies[2]} armies and ${twoPlayers.territories} dealt territories, and one neutral color holds the rest.`
        : `Each player gets ${startingArmies[2]} armies and ${twoPlayers.territories} dealt territories, and ${inWords(twoPlayers.neutrals)} neutral colors hold the rest.`;
    },
    inBrief: ({ twoPlayers, startingArmies }) =>
      twoPlayers?.neutrals === 1
        ? `${startingArmies[2]} armies each, with one neutral color`
        : `${startingArmies[2]} armies each, with ${inWords(twoPlayers?.neutrals ?? 0)} neutral colors`,
    detail: byBox(
      'The neutral color gets 40 armies too. In turn, each player places two armies of their own and one neutral.',
      {
        'germany-2004':
          'Each neutral color gets 6 territories and 24 armies. In turn, each player places three armies of their own and one of each neutral. The booklet also has a game in which neutrals become allies.',
        risiko: '',
      },
    ),
    points: {
      'attack-them': 'You can attack a neutral territory like any other.',
      'they-attack': byBox('Neutral armies cannot attack or move: they only defend.', {
        'germany-2004':
          'Unless you play the game with allies, neutral armies cannot attack or move.',
      }),
      'they-grow': byBox('Neutral armies get no new armies once the game has begun.', {
        'germany-2004':
          'Unless you play the game with allies, neutral colors get no new armies after the set-up.',
      }),
      'who-rolls': 'When you attack a neutral territory, the other player rolls for it.',
      'win-without':
        'You can win without beating the neutrals, by taking all the other player’s territories.',
      neutral:
        'Neutral armies belong to neither player in a game for two, and usually only defend.',
    },
  },
  teams: {
    question: 'Can you play in teams?',
    answer: byBox('The game has no teams: everyone plays for themselves.', {
      'germany-2004':
        'Four to six can play in two teams that sit alternately, and the first team to knock out an opponent wins.',
    }),
    margin: 'Only the 2003-04 box has a team game, for four to six players.',
    points: {
      'win-together': 'Two players cannot win together: the game has one winner.',
      'attack-teammate': 'In the team game, you cannot attack a teammate.',
      'share-territory': 'In the team game, teammates can have armies on the same territory.',
    },
  },
};

function inFewLines({ territories, leastReinforcement, tiesGoTo }: InForce): string {
  return [
    territories === 'claimed'
      ? 'To set up, take turns claiming territories, and then place the rest of your starting armies on your own.'
      : 'To set up, deal the territories, and then place the rest of your starting armies on your own.',
    leastReinforcement > 0
      ? `Your turn begins with new armies: one for every three territories, ${inWords(leastReinforcement)} at least, and more for whole continents.`
      : 'Your turn begins with new armies: one for every three territories, and more for whole continents.',
    `Then attack, if you wish. Highest die meets highest, and ties go to the ${tiesGoTo}.`,
    'Then fortify, if you wish, with one move between your own territories.',
    'A turn with a capture earns a card, and a set of three cards is traded for armies.',
  ].join('\n');
}
