import type { TURN } from '../../../rulebook/turn.js';
import { and, inWords } from '../wording.js';
import { CONTINENTS } from '../../../rules/map.js';
import { byBox, type WordsFor } from '../../ruling-words.js';

export const turn: WordsFor<typeof TURN> = {
  'turn-order': {
    question: 'In what order does a turn go?',
    answer:
      'A turn goes in this order: get and place armies, attack if you wish, then fortify if you wish.',
    detail: 'If you captured a territory, you also take a card.',
    points: {
      'first-turn': 'You can attack on your very first turn.',
      'no-attack': 'You can play a turn without attacking, but you still place your new armies.',
      'attack-after-fortifying': 'You cannot attack after you have fortified.',
      'fortify-first':
        'You cannot fortify before or between your attacks, because it comes after them all.',
      'attack-before-placing': 'You cannot attack until you have placed your new armies.',
      turn: 'A turn is one player’s go: placing new armies, then attacking, then fortifying.',
      round: 'A round is one turn for every player, going around the table.',
    },
    elsewhere: { firstRound: 'The first round is for placing armies only.' },
  },
  reinforcements: {
    question: 'How many armies do you get each turn?',
    answer: ({ leastReinforcement }) =>
      leastReinforcement > 0
        ? `You get one army for every three territories held at the start of your turn, rounded down, and never fewer than ${inWords(leastReinforcement)}.`
        : 'You get one army for every three territories held at the start of your turn, rounded down, with no minimum.',
    points: {
      least: ({ leastReinforcement }) =>
        leastReinforcement > 0
          ? `You always get at least ${leastReinforcement} armies, however few territories you hold.`
          : 'There is no minimum, so with fewer than three territories you get no armies for them.',
      'first-turn': 'You get new armies on your very first turn too.',
      'without-attacking': 'You get new armies on every turn, even if you do not attack.',
      'round-up':
        'You cannot round up: divide your territories by three, and drop what is left over.',
      'just-captured':
        'You cannot count a territory that you have just captured until your next turn begins.',
      'on-top': 'Armies for continents and cards come on top of those for your territories.',
      reinforcements:
        'Reinforcements are the new armies that you get at the start of each of your turns.',
    },
    elsewhere: { halved: 'Territories are divided by two.' },
  },
  continents: {
    question: 'What is a continent worth, and what is in it?',
    answer: () =>
      `A continent held whole at the start of your turn pays extra armies: ${and(Object.entries(CONTINENTS).map(([name, { armies }]) => `${name}\u00a0${armies}`))}.`,
    points: {
      'every-turn':
        'You get a continent’s armies again on every turn that you begin with all of it.',
      several: 'You get the armies for every whole continent that you hold, added together.',
      part: 'You get nothing for a continent unless you hold every territory in it.',
      'at-once':
        'You cannot take a continent’s armies in the turn that you complete it, only at your next.',
      broken: 'You get nothing for a continent if you lost any of it before your turn began.',
      continent:
        'A continent is a group of territories in one color, which pays extra armies if you hold it all.',
      bonus:
        'A bonus is extra armies, such as those that a whole continent pays on each of your turns.',
    },
    elsewhere: { same: 'The values are the same.' },
  },
  'placing-armies': {
    question: 'Where and when may new armies be placed?',
    answer:
      'New armies go on any territories that you hold, split as you like, before your first attack.',
    detail: ({ ownCard }) =>
      ownCard?.placed === 'there'
        ? 'Only the two extra armies for a card that shows your own territory must go on that territory.'
        : '',
    points: {
      'all-on-one': 'You can put all your new armies on one territory.',
      split:
        'You can spread your new armies over any of your territories, even ones that are far apart.',
      'outside-continent':
        'You can put a continent’s armies on any of your territories, even outside that continent.',
      'attack-with-them': 'You can attack with new armies in the same turn that you place them.',
      save: 'You cannot save new armies for later: place them all before you attack.',
      'between-attacks': ({ elimination }) =>
        elimination.trade
          ? 'You cannot place armies between attacks, unless knocking a player out forces a trade.'
          : 'You cannot place armies between attacks.',
      'not-yours': 'You cannot place armies on a territory that you do not hold.',
      'shift-old':
        'You cannot move the armies that are already on the board while you place new ones.',
    },
    elsewhere: { inContinent: 'A continent’s armies must go in that continent.' },
  },
  'army-limit': {
    question: 'Is there a limit to the armies on a territory?',
    answer: 'A territory can hold any number of armies.',
    points: {
      'any-number': 'You can have as many armies on one territory as you like.',
      twelve: 'A limit of 12 armies on a territory is only an optional expert rule of 1993.',
    },
  },
  'out-of-pieces': {
    question: 'What if you run out of pieces?',
    answer:
      'Change small pieces for large ones, and if you still run out, use something else to stand for them.',
    points: {
      'stand-ins': 'You can use an unused color, or coins, when you run out of pieces.',
      'lose-armies': 'You still get all your armies when you run out of pieces.',
    },
    elsewhere: { borrow: 'Borrow an unused color.' },
  },
  borders: {
    question: 'Which territories are neighbors?',
    answer: 'Two territories are neighbors if they touch, or if a line across the sea joins them.',
    points: {
      'sea-line': 'You can attack across the sea wherever a line joins two territories.',
      'round-the-world':
        'You can attack between Alaska and Kamchatka, because the board wraps around.',
      'open-sea': 'You cannot attack across the sea where no line joins the two territories.',
      territory:
        'A territory is one of the 42 named areas of the board, and belongs to whoever has armies there.',
      neighbor:
        'A neighbor is a territory that touches yours, or is joined to it by a line across the sea.',
      board: 'The board is a map of the world, with 42 territories in six continents.',
    },
  },
  fortifying: {
    question: 'How does fortifying work?',
    answer:
      'You may end your turn with one move, of any number of armies, from one of your territories to one other.',
    detail({ box, fortifyTo }) {
      if (!box) {
        return 'In the 1993 box the move goes to a neighbor only. In today’s box and the 2003-04 box, it may go along any chain of your own territories.';
      }
      return fortifyTo === 'chain'
        ? 'The move may go along any chain of your own territories.'
        : 'The move goes to a neighbor only.';
    },
    points: {
      'any-number': 'You can fortify with as many armies as you like, as long as one stays behind.',
      'without-attacking': 'You can fortify even if you did not attack, or captured nothing.',
      'just-captured': 'You can fortify to or from a territory that you captured this turn.',
      'after-fighting': 'You can fortify with armies that have already fought in this turn.',
      'after-moving-in':
        'You can still fortify after moving in, because moving in is not your fortifying move.',
      skip: 'You can end your turn without fortifying.',
      twice: 'You cannot fortify more than once in a turn.',
      split: 'You cannot split your fortifying move among several territories.',
      gather: 'You cannot fortify from more than one territory.',
      'leave-one': 'You must leave at least one army behind when you fortify.',
      fortifying:
        'Fortifying is the one free move after your attacks, from one of your territories to another.',
    },
    elsewhere: { many: 'You may make many moves.' },
  },
  'fortifying-distance': {
    question: 'How far can you fortify?',
    answer: ({ fortifyTo }) =>
      fortifyTo === 'chain'
        ? 'Your one fortifying move goes along any chain of your own territories.'
        : 'Your one fortifying move goes to a neighbor only.',
    inBrief: ({ fortifyTo }) =>
      fortifyTo === 'chain' ? 'Along any chain of your own territories' : 'To a neighbor only',
    detail: byBox('', {
      'us-1993':
        'An optional expert rule allows many moves, through your own territories (p. 15). Agree on it before you start.',
    }),
    points: {
      chain: ({ fortifyTo }) =>
        fortifyTo === 'chain'
          ? 'You can fortify as far as you like, through a chain of your own territories.'
          : 'You cannot fortify beyond a neighbor, even through your own territories.',
      'sea-line': 'You can fortify across the sea wherever a line joins two of your territories.',
      'through-others': 'You cannot fortify through another player’s territory.',
      'cut-off': 'You cannot fortify just anywhere: the two territories must be connected.',
    },
    elsewhere: {
      chain: 'The move goes along any chain of your own territories.',
      neighbor: 'The move goes to a neighbor only.',
    },
  },
};
