import type { Way } from '../../rules/edition.js';
import { armies, counted, inWords, number } from './wording.js';
import { capitalize } from '../formats.js';
import type { BoxRules } from '../../rules/box.js';
import type { PaidSet } from '../../rules/cards.js';
import { TERRITORIES } from '../../rules/map.js';
import type { Losses } from '../../rules/side.js';
import { SET_NAMES } from './rulings/cards.js';
import { ordinal, territoryCount } from './tools.js';

export const REACH = {
  neighbor: 'They can go to a neighbor only.',
  chain: 'They can go along any chain of your own territories.',
};

export const turnText = {
  partsLabel: 'The parts of a turn',
  parts: { armies: 'Armies', attack: 'Attack', fortify: 'Fortify', card: 'Card' },
  onTo: { attack: 'On to attacking', fortify: 'On to fortifying', card: 'On to your card' },
  nextTurn: 'Next turn',
  rule: 'Read the rule',
  hasWon: 'I won the game',
  newGame: 'New game',
};

export const newArmiesText = {
  howMany: 'How many territories do you hold?',
  howManyNext: 'Next player: how many territories do you hold?',
  howToCount:
    'Count every territory that has your armies on it. A continent is all the territories of one color on the board.',
  whichBox: 'That bonus depends on your box.',
  whichCards: 'Which cards make the set?',
  trade: (value: number | undefined) =>
    value ? `Trade a set for ${armies(value)}` : 'Trade a set of cards',
  nth: (nth: number) => `${ordinal(nth)} set`,
  correct: (nth: number) => `${ordinal(nth)} set of the game. Correct the count`,
  setsBefore: 'Sets traded on earlier turns',
  kind: (kind: PaidSet, value: number) => `${capitalize(SET_NAMES[kind])}\u00a0+${value}`,
  traded: (value: number | null) =>
    value === null ? 'You traded a set of unknown cards' : `You traded a set for ${number(value)}`,
  takeBack: (trade: string) => `${trade}. Take it back`,
  ownCard: (cards: number, each: number) =>
    cards > 1
      ? `${cards} cards show my territories +${cards * each}`
      : `A card shows my territory +${each}`,
  place: (mustTradeAt: number | null) =>
    mustTradeAt
      ? `Put them on your own territories. A set is three cards alike, or one of each, and with ${inWords(mustTradeAt)} cards you must trade one.`
      : 'Put them on your own territories. A set is three cards alike, one of each, or a pair with a wild.',
  placeTraded: 'Put them on your own territories, and lay the traded cards aside.',
  placeBonus: ({ armies: each, placed }: NonNullable<BoxRules['ownCard']>) =>
    placed === 'there'
      ? `Put ${inWords(each)} on the card’s territory, and the rest on any of your own.`
      : 'Put them on your own territories. Tap again if another card shows one too.',
  trackDecides: 'The track on your board decides what later sets are worth.',
  underWay: 'These are this turn’s armies. For the next player’s, tap Card and then Next turn.',
  fromCount: (sets: number) =>
    `By the count on the Turn screen, ${counted(sets, 'set has', 'sets have')} been traded so far.`,
};

export const attackText = {
  heading: 'Attack if you wish.',
  how: 'Attack from a territory with at least 2 armies, across a border or a sea line. Beat the last defender to capture it.',
  neutrals: 'You can attack a neutral color too, and the other player rolls for it.',
  toBattle: (isUnderWay: boolean): string => (isUnderWay ? 'Back to the battle' : 'Start a battle'),
  taken: 'Territories captured',
  lost: 'Armies you lost',
  killed: 'Armies they lost',
  knockedOut: 'I took a player’s last territory',
  takeCards: 'Take all their cards.',
  back: 'Back to attacking',
  placeNow: (value: number, isFurther: boolean) =>
    `Place ${isFurther ? `${number(value)} more armies` : armies(value)} now, and fight on.`,
  lateBonus: (each: number) =>
    `If one of the cards shows a territory of yours, put ${inWords(each)} more there.`,
};

export const fortifyText = {
  heading: 'Make one move, if you wish.',
  how: 'Move armies from one of your territories to one other, and leave at least one behind.',
  depends: 'How far they can go depends on your box, so pick yours.',
};

export const cardText = {
  heading: {
    earned: 'Take one card.',
    none: 'You get no card this turn.',
    unknown: 'Take one card if you captured a territory.',
  },
  why: {
    earned: 'It is one card, however many territories you took. Keep it to yourself.',
    none: 'It takes a capture to earn one.',
    unknown: 'It is one card, however many you took.',
  },
  totals: (captures: number, { attacker }: Losses) =>
    `You captured ${territoryCount(captures)} and lost ${armies(attacker)}.`,
  captured: 'I captured a territory',
  nextSet: (value: number, isBorrowed: boolean) =>
    isBorrowed
      ? `By the 1993 rule the next set is worth ${armies(value)}, but your board’s track decides.`
      : `The next set of three cards is worth ${armies(value)}.`,
};

export const winText = {
  question: 'How have you won?',
  by: (way: Way, { goal, missionsEach }: BoxRules) =>
    ({
      world: `I hold all ${TERRITORIES.length} territories`,
      two: 'Two of us play, and I have beaten the other',
      missions:
        goal === 'objective'
          ? 'I have met my secret objective'
          : missionsEach === 1
            ? 'My secret mission is done'
            : `All ${inWords(missionsEach)} of my missions are done`,
    })[way],
  notYet: 'Nobody has won yet',
  finish: 'Finish the game',
  heading: 'You have won!',
  how: {
    world: `All ${TERRITORIES.length} territories are yours.`,
    two: 'The other player has no territories left.',
    missions: 'Show your card to the others, and the game is over.',
  },
};
