import { armies, capitalized, counted, inWords, number } from '../rulebook/wording.js';
import { type BoxId, type BoxRules, type PaidSet, rulesOf } from '../rules/box.js';
import type { BySide, Losses } from '../rules/side.js';
import { SET_NAMES } from './rulings/cards.js';
import { ordinal } from './tools.js';

export const REACH = {
  neighbor: 'They go to a neighbor only.',
  chain: 'They go along any chain of your own territories.',
};

export interface Totals {
  readonly battles: number;
  readonly captures: number;
  readonly losses: Losses;
}

export const turnText = {
  parts: {
    armies: 'Get armies',
    attack: 'Attack',
    fortify: 'Fortify',
    card: 'Take a card',
  },
  rule: 'Rule',
  ruleOn: (part: string) => `Rule: ${part}`,

  howMany: 'What do you hold?',
  whichBox: 'That bonus depends on your box.',
  whichCards: 'Which cards make the set?',
  trade: 'Trade a set',
  tradeNow: 'Trade a set now',
  next: (nth: number, value: number) => `Next: the ${ordinal(nth)}, worth ${number(value)}`,
  fixed: 'Its value depends on the cards',
  setsBefore: 'Sets traded on earlier turns',
  kind: (kind: PaidSet, value: number) => `${capitalized(SET_NAMES[kind])}\u00a0+${value}`,
  traded: (nth: number | null, value: number | null) =>
    `${nth ? `${ordinal(nth)} set` : 'Set'} ${value === null ? 'of which cards?' : `+${number(value)}`}`,
  takeBack: (trade: string) => `Take back: ${trade}`,
  ownCard: (cards: number, each: number) =>
    cards > 1 ? `${cards} cards show my land +${cards * each}` : `A card shows my land +${each}`,
  bonus: ({ armies: each, placed, per }: NonNullable<BoxRules['ownCard']>) =>
    [
      placed === 'there' && `Put ${inWords(each)} of them on the card’s territory.`,
      per === 'card' && 'Tap again for each further card.',
      per === 'unclear' && 'Whether a second such card earns more is unclear.',
    ]
      .filter(Boolean)
      .join(' '),
  mustTrade: ({ mustTradeAt }: BoxRules) =>
    `${mustTradeAt ? `With ${inWords(mustTradeAt)} cards or more you must trade.` : 'The booklet forces no trade.'} New armies go on any of your territories.`,

  totals: ({ battles, captures, losses }: Totals) =>
    battles === 0
      ? 'If you wish, and as often as you like.'
      : `${counted(battles, 'battle', 'battles')}, ${counted(captures, 'capture', 'captures')}. You lost ${number(losses.attacker)}, the defenders\u00a0${number(losses.defender)}.`,
  toBattle: (battles: number) => (battles === 0 ? 'Start a battle' : 'Back to the battle'),
  knockedOut: 'Knocked a player out?',
  placeNow: (value: number, isFurther: boolean) =>
    `Place ${isFurther ? `${number(value)} more armies` : armies(value)} now, and fight on.`,
  lateBonus: (each: number) =>
    `If one of the cards shows a territory of yours, put ${inWords(each)} more there.`,

  fortify: (box: BoxId | null) =>
    `One move, if you wish, leaving one army behind. ${box ? REACH[rulesOf(box).fortifyTo] : 'How far depends on your box.'}`,
  card: {
    earned: 'You captured, so take one card.',
    none: 'No capture, so no card.',
    unknown: 'If a territory fell, take one card.',
  },
  captured: 'I captured a territory',

  endTurn: 'End turn',
  nextTurn: 'Next turn',
  newGame: 'New game',
  back: 'Back',
  isNewGame: 'Start a new game?',
  newGameClears: 'That clears this turn and the count of sets. Undo can bring them back.',
  startGame: 'Yes, start a new game',
  keepGame: 'No, keep this game',
  begun: 'A new game has begun. Undo brings back the old one.',
  stillOn: (sets: number) =>
    `Nobody has touched this game for a day or more${sets > 0 ? `, and it has ${counted(sets, 'set', 'sets')} traded` : ''}.`,
  noNewGame: 'No, start a new game',
  isRollMade: 'Does the last roll count?',
  openRoll: ({ attacker, defender }: BySide<readonly (number | string)[]>) =>
    `It was never settled. The attacker has ${attacker.join(', ') || 'no dice'} and the defender ${defender.join(', ') || 'no dice'}.`,
  dropRoll: 'No, leave it out',
  isItOn: 'Is the game still on?',
  yes: 'Yes, go on',

  ended: 'The turn is over',
  taken: 'Captured',
  lost: 'Armies lost',
  killed: 'Defenders lost',
  toDo: 'Still to do',
  nextSet: (nth: number, value: number, isBorrowed: boolean) =>
    isBorrowed
      ? `The next set is the ${ordinal(nth)}. By the 1993 rule it is worth ${armies(value)}, but your board’s track decides.`
      : `The next set is the ${ordinal(nth)}, worth ${armies(value)}.`,
  fromCount: (sets: number) =>
    `By the count on the Turn screen: ${counted(sets, 'set', 'sets')} so far.`,
};
