import { REACH } from '../../rulebook/turn.js';
import { armies, counted, plural } from '../../rulebook/wording.js';
import { type BoxId, rulesOf } from '../../rules/box.js';
import {
  holdsContinent,
  isYours,
  type Land,
  moveInOf,
  type Play,
  type Route,
  SOUTH_AMERICA,
  territoriesHeld,
} from '../../rules/play.js';
import { CONTINENTS, reinforcements } from '../../rules/reinforcements.js';
import { territoryCount } from '../tools.js';

const BONUS = CONTINENTS['South America'].armies;

/** What the learner is asked in each phase, and the one line that helps. */
export function askedIn(play: Play, box: BoxId | null): readonly [prompt: string, hint: string] {
  const { goal, territories, fortifyTo } = rulesOf(box);
  const held = SOUTH_AMERICA.filter((land) => isYours(play, land)).length;
  switch (play.phase) {
    case 'claim':
      return [
        'Tap an empty territory to claim it.',
        `${goal === 'world' ? 'To win, hold all 42 in the world.' : 'To win, meet your secret objective.'} ${territories === 'claimed' ? 'Here are six.' : 'Your box deals them out.'}`,
      ];
    case 'count':
      return [
        `You hold ${territoryCount(territoriesHeld(play))}. How many new armies?`,
        `One for every three. All of South America pays ${BONUS} more: you hold ${held} of its ${SOUTH_AMERICA.length}.`,
      ];
    case 'trade':
      return ['Trade three cards for more armies.', 'Three alike make a set, and so does one of each.'];
    case 'place':
      return [`Place ${counted(play.toPlace, 'new army', 'new armies')}.`, 'Tap your territories. Put them where you will attack.'];
    case 'attack':
      return ['Choose an attack.', 'Tap your territory, then the rival’s.'];
    case 'move-in':
      return [`${play.battle?.to} is yours! How many move in?`, `At least ${moveInOf(play).least}: one for each die. One stays behind.`];
    case 'fortify':
      return [
        'Fortify: move armies to a border.',
        `Tap two of your territories. ${box ? `It goes ${REACH[fortifyTo]}.` : 'A neighbor is always in reach.'}`,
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
        ? `That set buys ${armies(play.toPlace)}. Trade at the start of a turn.`
        : `${territoryCount(held)} give ${forTerritories}${holdsContinent(play) ? `, and South America ${BONUS} more` : ''}.`,
    attack: play.captures > 0 ? 'You may attack again, or stop.' : 'With every army placed, you may attack.',
    card: 'That was your one move for this turn.',
    over: play.hand.length > 0 ? 'One card, for the whole turn.' : 'The map is shared out. Now the turns begin.',
  };
  return byPhase[play.phase] ?? '';
}

export const mapText = {
  map: 'South America and its neighbors',
  short: (land: Land) => land.replace(/^(C|N)\w+ /, '$1. '),
  land: (land: Land, count: number) =>
    `${land}, ${count === 0 ? 'empty' : `${count > 0 ? 'yours' : 'the rival’s'}, ${armies(Math.abs(count))}`}`,
  borders: (names: string) => `It borders ${names}.`,
  you: 'You',
  rival: 'Rival',
  elsewhere: (count: number) => `and ${count} more elsewhere`,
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

  picked: (from: Land, isAttack: boolean) => `From ${from}. Now tap ${isAttack ? 'the rival’s territory' : 'where to'}.`,
  route: ({ from, to }: Route, isAttack: boolean) =>
    isAttack ? `${from} attacks ${to}.` : `From ${from} to ${to}.`,
  roll: 'Roll the dice',
  stop: 'Done attacking',
  skip: 'Skip',
  toMove: 'Armies to move',
  move: 'Move',
  trade: 'Trade',
  cards: (count: number) => (count === 0 ? 'No card' : `${count} ${plural(count, 'card', 'cards')}`),
  dependsOnBox: 'That far depends on your box. Pick yours, or move to a neighbor.',

  turn: (turn: number, most: number) => (turn > most ? 'The continent is yours' : `Turn ${turn} of ${most}`),
  goal: 'Your goal: all four territories of South America.',
  rivalPlayed: 'The rival has had its turn. Yours again.',
  stuck: 'The dice were against you. That happens in Risk.',
  outOfTurns: 'South America held out this time. Gather your armies on one territory, and try again.',
  again: 'Try again',
  won: `South America is yours, and it pays ${armies(BONUS)}!`,
  turnInShort: 'Every turn goes like that: get armies, attack, fortify, take a card.',
  realGame: 'Play a real game',
};
