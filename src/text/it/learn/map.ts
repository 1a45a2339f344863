import { REACH } from '../turn.js';
import { and, armies, counted, inWords, plural } from '../wording.js';
import { type BoxRules, rulesOf } from '../../../rules/box.js';
import { type BoxId } from '../../../rules/edition.js';
import { holdsContinent, moveInRangeOn, territoriesHeld } from '../../../tutor/map/moves.js';
import type { Land, Move, Play, Route } from '../../../tutor/map/play.js';
import { CONTINENTS } from '../../../rules/map.js';
import { reinforcements } from '../../../rules/reinforcements.js';
import type { MapChapter } from '../../../tutor/map/lessons.js';
import { territoryCount } from '../tools.js';

const BONUS = CONTINENTS['South America'].armies;

/** Each chapter's title, and what to remember of it. */
export const MAP_CHAPTER_TEXT: Readonly<
  Record<MapChapter, { title: string; takeaway: (rules: BoxRules) => string }>
> = {
  'the-goal': {
    title: 'The goal',
    takeaway: ({ goal }) =>
      goal === 'world'
        ? 'You share out the map, and then fight for all of it.'
        : 'The map is dealt out, and the first to meet their secret objective wins.',
  },
  'new-armies': {
    title: 'New armies',
    takeaway: ({ leastReinforcement }) =>
      leastReinforcement > 0
        ? `You get one army for every three territories, but at least ${inWords(leastReinforcement)}, and more for a whole continent.`
        : 'You get one army for every three territories, and more for a whole continent.',
  },
  'an-attack': {
    title: 'Choose an attack',
    takeaway: () => 'You attack a neighbor from two armies or more, and move in when it falls.',
  },
  fortify: { title: 'Fortify', takeaway: () => 'You get one move, after your last attack.' },
  cards: {
    title: 'Cards',
    takeaway: () =>
      'A turn with a capture earns one card. You trade a set of three as a turn begins.',
  },
  'south-america': {
    title: 'Take South America',
    takeaway: () => `South America is yours, and it pays ${armies(BONUS)}!`,
  },
};

/** What the learner is asked in each phase, and the one line that helps. */
export function askedIn(play: Play, box: BoxId | null): readonly [prompt: string, hint: string] {
  const { fortifyTo, leastReinforcement } = rulesOf(box);
  switch (play.phase) {
    case 'claim':
      return [
        'Tap an empty territory to claim it.',
        'To win, you must hold all 42 in the world. Here are six of them.',
      ];
    case 'add':
      return [
        'The cards have dealt you three territories. Add three armies to them.',
        'To win, you must meet the objective on your secret card.',
      ];
    case 'count':
      return [
        `You hold ${territoryCount(territoriesHeld(play))} in all. How many new armies do you get?`,
        leastReinforcement > 0
          ? `It is one for every three, but at least ${leastReinforcement}. All of South America pays ${BONUS} more.`
          : `It is one for every three. All of South America pays ${BONUS} more.`,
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
      return ['Choose an attack.', 'Tap a territory of yours, and then one of the rival’s.'];
    case 'move-in':
      return [
        `${play.battle?.to} has fallen! How many move in?`,
        `You must move at least ${moveInRangeOn(play).least}, one for each die, and leave one behind.`,
      ];
    case 'fortify':
      return [
        'Fortify: make one move with your armies.',
        `Tap the territory to move from, and then the one to move to. ${box ? REACH[fortifyTo] : 'Both must be yours.'}`,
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
  const byPhase: Partial<Record<Play['phase'], string>> = {
    place:
      play.setsTraded > 0
        ? `That set buys ${armies(play.toPlace)}. ${'fixed' in rulesOf(box).sets ? 'Its cards fix its value.' : 'Later sets buy more.'}`
        : tellCount(play, box),
    attack: play.captures > 0 ? 'You may attack again, or stop.' : 'Now you may attack.',
    card: 'That was your one move. Armies do most good next to the rival.',
    over:
      play.hand.length > 0
        ? 'It is one card for the whole turn.'
        : 'Everyone adds the rest of their starting armies, and then the turns begin.',
  };
  return byPhase[play.phase] ?? '';
}

function tellCount(play: Play, box: BoxId | null): string {
  const held = territoriesHeld(play);
  const { forTerritories } = reinforcements(held, [], rulesOf(box));
  if (3 * forTerritories > held) {
    return `However few territories you hold, you get ${armies(forTerritories)}.`;
  }
  return holdsContinent(play)
    ? `${territoryCount(held)} give ${armies(forTerritories)}, and South America ${BONUS} more.`
    : `${territoryCount(held)} give ${armies(forTerritories)}.`;
}

/** A move put as a question, and what is said where the answer is yes. */
export function askAboutMove(play: Play, move: Move, box: BoxId | null): readonly [string, string] {
  switch (move.kind) {
    case 'claim':
      return [`May you claim ${move.land}?`, 'You can claim any empty territory.'];
    case 'place':
      return [
        `May you put a new army on ${move.land}?`,
        'New armies can go on any territory of yours.',
      ];
    case 'count':
      return [
        `You hold ${territoryCount(territoriesHeld(play))} in all. Do you get ${counted(move.count, 'new army', 'new armies')}?`,
        tellCount(play, box),
      ];
    case 'trade':
      return [
        play.phase === 'trade'
          ? `May you trade ${and(play.hand.filter((_, at) => move.cards.includes(at)))} as a set?`
          : 'You hold a set, and have already attacked. May you trade it now?',
        'Three alike make a set, and so does one of each.',
      ];
    case 'pass':
      return [
        `Your turn begins, and you hold ${inWords(play.hand.length)} cards. May you keep them all?`,
        'In your box, no number of cards forces a trade.',
      ];
    case 'attack':
      return [
        play.phase === 'card'
          ? `You have fortified. May you attack ${move.to} from ${move.from}?`
          : `May you attack ${move.to} from ${move.from}?`,
        'Territories that touch, or that a line joins across the sea, are neighbors.',
      ];
    case 'move-in':
      return [
        `You captured ${play.battle?.to} with three dice. May you move ${armies(move.count)} in?`,
        'That is at least one for each die, and one stays behind.',
      ];
    case 'fortify':
      return [
        `May you fortify by moving ${armies(move.count)} from ${move.from} to ${move.to}?`,
        'They are neighbors, both are yours, and one army stays behind.',
      ];
    case 'draw':
      return [
        `You captured ${play.captures === 0 ? 'nothing' : territoryCount(play.captures)} this turn. Do you take ${mapText.cards(move.count).toLowerCase()}?`,
        'A turn with a capture earns one card, and a turn without earns none.',
      ];
  }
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

  allowed: 'Allowed',
  notAllowed: 'Not allowed',
  yes: 'Yes',
  no: 'No',
  right: 'Right',
  wrong: 'Not quite',
  next: 'Next',

  picked: (from: Land, isAttack: boolean) =>
    isAttack
      ? `Now tap the territory to attack from ${from}.`
      : `Now tap where ${from}’s armies should go.`,
  route: ({ from, to }: Route, isAttack: boolean) =>
    isAttack ? `${from} attacks ${to}.` : `Your armies go from ${from} to ${to}.`,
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
  goal: (turns: number) =>
    `You have ${inWords(turns)} turns to hold all of Venezuela, Peru, Brazil and Argentina.`,
  rivalPlayed:
    'The rival added an army to each territory it has in South America. A real one would attack too.',
  allHeld: 'All four are yours! Finish this turn, and they pay on your next.',
  stuck: 'The dice were against you. That happens in Risk.',
  outOfTurns:
    'South America held out this time. Gather your armies on one territory, and try again.',
  again: 'Try again',
  turnInShort:
    'Every turn goes like that: get armies, attack, fortify, take a card. At a real board, the Turn screen counts with you.',
  realGame: 'Start a real game',
};
