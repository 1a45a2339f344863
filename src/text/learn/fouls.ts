import type { RulingId } from '../../rulebook/rulebook.js';
import type { Foul } from '../../rules/play.js';

interface Mistake {
  /** What whoever makes it believes. */
  readonly belief: string;
  readonly truth: string;
  readonly ruling: RulingId;
}

/** Each mistake that can be made on the map. */
export const MISTAKES: Readonly<Record<Exclude<Foul, 'depends-on-box'>, Mistake>> = {
  'claims-taken': {
    belief: 'Any territory can be claimed.',
    truth: 'Only an empty one can.',
    ruling: 'claiming',
  },
  'rounds-up': {
    belief: 'Spare territories round up.',
    truth: 'Divide by three, and drop what is left over.',
    ruling: 'reinforcements',
  },
  'counts-part-of-continent': {
    belief: 'Part of a continent pays.',
    truth: 'It pays only when you hold all of it.',
    ruling: 'continents',
  },
  'forgets-continent': {
    belief: 'Only territories pay.',
    truth: 'You hold all of South America, and it pays too.',
    ruling: 'continents',
  },
  miscounts: {
    belief: 'That many armies are due.',
    truth: 'Count one for every three territories, then any whole continent.',
    ruling: 'reinforcements',
  },
  'not-a-set': {
    belief: 'Any three cards will do.',
    truth: 'A set is three alike, or one of each.',
    ruling: 'card-sets',
  },
  'not-yours': {
    belief: 'Any territory will do.',
    truth: 'That one is the rival’s. Start with one of your own.',
    ruling: 'placing-armies',
  },
  'attacks-with-one': {
    belief: 'One army can attack.',
    truth: 'One must stay home, so an attack takes two or more.',
    ruling: 'leave-one',
  },
  'no-border': {
    belief: 'Any territory can be attacked.',
    truth: 'The two must touch, or be joined by a line.',
    ruling: 'one-territory',
  },
  'attacks-after-fortifying': {
    belief: 'You can attack again after fortifying.',
    truth: 'Fortifying ends your attacks for this turn.',
    ruling: 'turn-order',
  },
  'moves-too-few': {
    belief: 'Any number can move in.',
    truth: 'Move at least one army for each die just rolled.',
    ruling: 'move-in',
  },
  'leaves-none': {
    belief: 'Every army can leave.',
    truth: 'One must always stay behind.',
    ruling: 'leave-one',
  },
  'too-far': {
    belief: 'Armies can be moved anywhere.',
    truth: 'That territory is out of reach.',
    ruling: 'fortifying-distance',
  },
  'card-for-each': {
    belief: 'Each capture earns a card.',
    truth: 'A turn earns one, however many territories fell.',
    ruling: 'capture-card',
  },
  'miscounts-cards': {
    belief: 'That many cards are due.',
    truth: 'Any capture earns one card, and no capture earns none.',
    ruling: 'capture-card',
  },
};
