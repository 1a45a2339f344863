import type { WINNING } from '../../../rulebook/winning.js';
import { inWords } from '../wording.js';
import { byBox, type WordsFor } from '../../ruling-words.js';

const CARD_DECIDES = 'The words on your own card decide, because the booklet does not say.';
const unlessLeftToCard = (rule: string) =>
  byBox(rule, { 'germany-2004': CARD_DECIDES, risiko: CARD_DECIDES });
const NO_CAPITALS = 'Capital Risk is not part of this box, which has no headquarters.';

export const winning: WordsFor<typeof WINNING> = {
  winning: {
    question: 'How do you win?',
    answer: ({ goal }) =>
      goal === 'world'
        ? 'You win by holding all 42 territories.'
        : 'You win by being the first to meet your secret objective.',
    detail: byBox(
      'A game with missions, Capital Risk and the two-player game have goals of their own.',
      {
        current: 'If you play with missions, you win by completing yours instead.',
        'germany-2004':
          'The mission game, the team game and the two-player game have goals of their own.',
        risiko: '',
      },
    ),
    points: {
      'whole-world': ({ goal }) =>
        goal === 'world'
          ? 'In the standard game, you must knock out every other player to win.'
          : 'You need not conquer the world to win: meeting your objective is enough.',
      'most-territories': ({ hasTimedEnding }) =>
        hasTimedEnding
          ? 'You cannot win just by holding the most territories: even the timed ending counts their points.'
          : 'You cannot win just by holding the most territories or continents.',
    },
    elsewhere: { objective: 'The game is won by a secret objective.' },
  },
  'ending-early': {
    question: 'What if you must stop early, or someone leaves?',
    answer: ({ hasTimedEnding }) =>
      hasTimedEnding
        ? 'An optional timed ending finishes the round, and whoever’s territories are worth the most points wins.'
        : 'To stop early, finish the round, and let whoever holds the most territories win.',
    points: {
      'out-of-time': ({ hasTimedEnding }) =>
        hasTimedEnding
          ? 'If you agreed on a time limit, finish the round and add up your territories’ points.'
          : 'If you run out of time, finish the round, and whoever holds the most territories wins.',
      leaver: 'When a player leaves, their armies stay on the board and only defend.',
      'hand-over': 'A player who leaves cannot hand their territories or cards to another player.',
    },
  },
  missions: {
    question: 'How does Secret Mission work?',
    answer({ missionsEach, goal }) {
      if (goal === 'objective') {
        return 'In every game each player gets one hidden objective, and the first to meet theirs wins.';
      }
      return missionsEach === 1
        ? 'In Secret Mission each player gets one hidden mission, and the first to fulfill theirs and show it wins.'
        : `In the mission game each player gets ${inWords(missionsEach)} hidden missions, and the first to fulfill them all wins.`;
    },
    margin: 'In the 2003-04 box, each player gets four and needs them all.',
    detail: byBox('It takes three players or more, and the territories are dealt.', {
      'germany-2004': 'Holding all 42 territories wins too.',
      risiko: '',
    }),
    points: {
      secret: ({ missionsEach }) =>
        missionsEach === 1
          ? 'You keep your mission secret from the other players while you work on it.'
          : 'You keep your missions secret until three are done, and then you must show the last.',
      swap: 'You cannot swap your mission for another, however hard it becomes.',
      inherit: 'You cannot take over the mission of a player whom you knock out.',
      mission: 'A mission, or objective, is a secret card that tells you what you must do to win.',
    },
  },
  'mission-done': {
    question: 'When is a mission complete?',
    answer({ missionsEach, goal }) {
      if (goal === 'objective') return 'You win the moment that you meet your objective.';
      return missionsEach === 1
        ? 'A mission wins as soon as it is complete and its card is shown.'
        : `You declare a mission by showing its card once it is complete, one a turn at most, and it takes all ${inWords(missionsEach)} to win.`;
    },
    margin: 'In the 2003-04 box, it takes four, declared one a turn.',
    detail: byBox('The card’s own wording decides what counts.', {
      'germany-2004':
        'The card’s own wording decides what counts. Once fulfilled, a mission stays fulfilled.',
    }),
    points: {
      'at-once': 'You win the moment your mission is complete, and need not hold it for a round.',
      show: 'You must show your mission card, to prove that you have completed it.',
      'by-fortifying':
        'You can complete a mission by placing or moving armies, as well as by attacking.',
      'out-of-turn':
        'You can win during another player’s turn, if their move completes your mission.',
    },
    elsewhere: { twoAtOnce: 'If two are completed at once, the player who made the capture wins.' },
  },
  'mission-list': {
    question: 'Which missions are there?',
    answer: ({ missionCards }) =>
      missionCards
        ? `There are ${missionCards} missions, each spelled out on a card of its own.`
        : 'Each objective is spelled out on a card of its own.',
    margin: 'In the 2003-04 box, there are 28.',
    detail: 'The booklet does not list them.',
    points: {
      'look-at-the-rest':
        'Nobody may look at the missions that were not dealt: they go back in the box unseen.',
      wording: 'The words on your own card decide what your mission takes.',
    },
    elsewhere: {
      fourteen:
        'There are 14. Hold North America with Africa, or with Australia. Hold Asia with South America, or with Africa. Hold Europe with South America, or with Australia, and any third continent. Hold 24 territories, or 18 with two armies on each. Or destroy a color: one mission for each of six.',
    },
  },
  'mission-colors': {
    question: 'What about a mission to destroy a color?',
    answer: unlessLeftToCard(
      'A mission to destroy a color counts even if someone else destroys it.',
    ),
    margin: 'The 2003-04 booklet leaves it to the card.',
    detail: byBox('If your card says otherwise, follow the card.', {
      'germany-2004': '',
      risiko: '',
    }),
    points: {
      'by-another': byBox(
        'You complete a mission to destroy a color even if another player removes its last army.',
        {
          'germany-2004':
            'If another player destroys your target color, your mission card decides: the booklet does not say.',
          risiko:
            'If another player destroys your target color, your objective card decides: the booklet does not say.',
        },
      ),
      'unused-color': byBox(
        'Missions against colors that nobody is playing are taken out before the deal.',
        {
          'germany-2004':
            'If nobody plays your target color, your mission card decides: the booklet does not say.',
          risiko:
            'If nobody plays your target color, your objective card decides: the booklet does not say.',
        },
      ),
      'own-color':
        'If you draw your own color and the card does not say what to do, play to hold 24 territories.',
    },
    elsewhere: { ownColor: 'Drawing your own color means that you must hold 24 territories.' },
  },
  'capital-risk': {
    question: 'How does Capital Risk work?',
    answer: byBox(
      'In Capital Risk each player picks a headquarters, and you win by capturing all the others while holding your own.',
      {
        'germany-2004': NO_CAPITALS,
        risiko: NO_CAPITALS,
      },
    ),
    margin: 'The 2003-04 box has no such game.',
    detail: byBox(
      'If you all agree, any two other headquarters will do with four players, and any three with more.',
      {
        'germany-2004': '',
        risiko: '',
      },
    ),
    points: {
      'play-on': 'You can play on after losing your headquarters: it does not put you out.',
      'win-without': 'You cannot win unless you hold your own headquarters.',
      bonus: 'A headquarters gets no extra dice and no extra armies in the board game.',
      'in-a-set': 'You cannot trade a headquarters card as part of a set.',
      headquarters:
        'A headquarters, or capital, is the territory that you pick as your own to protect in Capital Risk.',
    },
    elsewhere: {
      threeDice:
        'Capitals defend with three dice. You can choose that special battle on the Battle screen.',
    },
  },
  alliances: {
    question: 'Are alliances and deals allowed?',
    answer: 'Nothing stops you from making a deal, and nothing makes anyone keep one.',
    points: {
      make: 'You can make an alliance or a truce, and talk as freely as you like.',
      break: 'You can break a deal or attack an ally at any time, with no penalty.',
      'give-cards': 'You cannot give, lend or swap cards with another player.',
      'give-armies': 'You cannot give or lend armies or territories to another player.',
      alliance:
        'An alliance is a promise between players to help or spare each other, and the rules never enforce it.',
    },
    elsewhere: { welcome: 'Deals and table talk are welcome.' },
  },
  forgotten: {
    question: 'What if you forget your card or your armies?',
    answer: 'Take what you forgot, as long as the next player has not rolled yet.',
    points: {
      card: 'It is too late for a forgotten card once the next player has rolled, but not before.',
      armies:
        'You can still place forgotten armies after your attacks, but only until the next player has rolled.',
      fortifying:
        'You can still make a forgotten fortifying move, but only until the next player has rolled.',
      'take-back':
        'You can move armies that you have just placed, but only until you roll your first attack.',
      'house-rule':
        'A house rule is one that your table agrees on, where the booklet says nothing or you prefer otherwise.',
    },
  },
};
