import { REACH } from '../turn.js';
import { armies, counted, plural } from '../../rulebook/wording.js';
import { type BoxId, rulesOf } from '../../rules/box.js';
import { holdsContinent, moveInOf, territoriesHeld } from '../../rules/moves.js';
import { type Land, type Play, type Route } from '../../rules/play.js';
import { CONTINENTS } from '../../rules/map.js';
import { reinforcements } from '../../rules/reinforcements.js';
import { territoryCount } from '../tools.js';

const BONUS = CONTINENTS['South America'].armies;

/** What the learner is asked in each phase, and the one line that helps. */
export function askedIn(play: Play, box: BoxId | null): readonly [prompt: string, hint: string] {
  const { goal, territories, fortifyTo } = rulesOf(box);
  switch (play.phase) {
    case 'claim':
      return [
        'Tap an empty territory to claim it.',
        `${goal === 'world' ? 'To win, hold all 42 in the world.' : 'To win, meet your secret objective.'} ${territories === 'claimed' ? 'Here are six.' : 'Your box deals them out.'}`,
      ];
    case 'count':
      return [
        `You hold ${territoryCount(territoriesHeld(play))} in all. How many new armies?`,
        `One for every three territories, and ${BONUS} more if all of South America is yours.`,
      ];
    case 'trade':
      return [
        'Trade three cards for more armies.',
        'Three alike make a set, and so does one of each.',
      ];
    case 'place':
      return [
        play.toPlace > 0
          ? `Place ${counted(play.toPlace, 'new army', 'new armies')}.`
          : 'Every army is placed.',
        'Tap your territories. Put them where you will attack.',
      ];
    case 'attack':
      return ['Choose an attack.', 'Tap your territory, then the rival’s.'];
    case 'move-in':
      return [
        `${play.battle?.to} has fallen! How many move in?`,
        `At least ${moveInOf(play).least}: one for each die. One stays behind.`,
      ];
    case 'fortify':
      return [
        'Fortify: move armies, once.',
        `Tap where from, then where to. ${box ? REACH[fortifyTo] : 'Both must be yours.'}`,
      ];
    case 'card':
      return [
        `You captured ${play.captures === 0 ? 'nothing' : territoryCount(play.captures)} this turn. How many cards do you take?`,
        'Cards are earned by capturing, and later buy armies.',
      ];
    case 'over':
      return ['The turn is over.', ''];
  }
}

/** What has just been done right, by the phase that it led to. */
export function doneIn(play: Play, box: BoxId | null): string {
  const held = territoriesHeld(play);
  const { forTerritories } = reinforcements(held, [], rulesOf(box));
  const byPhase: Partial<Record<Play['phase'], string>> = {
    place:
      play.setsTraded > 0
        ? `That set buys ${armies(play.toPlace)}. ${'fixed' in rulesOf(box).sets ? 'Its cards fix its value.' : 'Later sets buy more.'}`
        : `${territoryCount(held)} give ${forTerritories}${holdsContinent(play) ? `, and South America ${BONUS} more` : ''}.`,
    attack: play.captures > 0 ? 'You may attack again, or stop.' : 'Now you may attack.',
    card: 'That was your one move. Armies do most good next to the rival.',
    over:
      play.hand.length > 0
        ? 'One card, for the whole turn.'
        : 'Players then add their starting armies, and the turns begin.',
  };
  return byPhase[play.phase] ?? '';
}

export const mapText = {
  map: 'South America and its neighbors',
  continent: 'South America',
  short: (land: Land) => land.replace(/^(C|N)\w+ /, '$1. '),
  land: (land: Land, count: number) =>
    `${land}, ${count === 0 ? 'empty' : `${count > 0 ? 'yours' : 'the rival’s'}, ${armies(Math.abs(count))}`}`,
  borders: (names: string) => `It borders ${names}.`,
  you: 'You',
  rival: 'Rival',
  elsewhere: (count: number) => `${count} more off this map`,
  hand: (count: number) => counted(count, 'card', 'cards'),

  judge: ({ from, to }: Route, hasFortified: boolean) =>
    `${hasFortified ? 'You have fortified. ' : ''}May ${from} attack ${to}?`,
  lookAt: 'Look at the map.',
  allowed: 'Allowed',
  notAllowed: 'Not allowed',
  isAllowed: 'It is allowed: a line across the sea is a border.',
  right: 'Right',
  wrong: 'Not quite',
  next: 'Next',

  picked: (from: Land, isAttack: boolean) =>
    `From ${from}. Now tap ${isAttack ? 'the rival’s territory' : 'where to'}.`,
  route: ({ from, to }: Route, isAttack: boolean) =>
    isAttack ? `${from} attacks ${to}.` : `From ${from} to ${to}.`,
  roll: 'Roll the dice',
  stop: 'Done attacking',
  skip: 'Skip',
  toMove: 'Armies to move',
  move: 'Move',
  trade: 'Trade',
  cards: (count: number) =>
    count === 0 ? 'No card' : `${count} ${plural(count, 'card', 'cards')}`,
  dependsOnBox: 'Only some boxes of Risk allow a move that far. All allow one to a neighbor.',

  turn: (turn: number, most: number) =>
    turn > most ? 'The continent is yours' : `Turn ${turn} of ${most}`,
  goal: 'Your goal: hold Venezuela, Peru, Brazil and Argentina as a turn begins.',
  rivalPlayed:
    'The rival added an army to each territory it has in South America. A real one would attack too.',
  allHeld: 'All four are yours! Finish this turn, and they pay on your next.',
  stuck: 'The dice were against you. That happens in Risk.',
  outOfTurns:
    'South America held out this time. Gather your armies on one territory, and try again.',
  again: 'Try again',
  won: `South America is yours, and it pays ${armies(BONUS)}!`,
  turnInShort:
    'Every turn goes like that: get armies, attack, fortify, take a card. At a real board, the Turn screen counts with you.',
  realGame: 'Play a real game',
  setUp: 'How to set up the board',
};
