import { inForce } from '../../../rulebook/case.js';
import type { InForce } from '../../../rulebook/ruling.js';
import type { BoxId } from '../../../rules/edition.js';
import type { BeliefId } from '../../../tutor/learn/belief.js';
import { TAUGHT } from '../../../tutor/learn/exercise.js';
import { MISCONCEPTION_TEXT } from '../misconceptions.js';

interface BeliefText {
  readonly belief: string;
  readonly truth: string | ((rules: InForce) => string);
}

const BELIEF_TEXT: Readonly<Record<BeliefId, BeliefText>> = {
  ...MISCONCEPTION_TEXT,
  // A lesson also meets this belief on rolls where one side lost both pairs.
  'first-pair-only': {
    ...MISCONCEPTION_TEXT['first-pair-only'],
    truth: 'The second pair always counts.',
  },
  'three-armies-roll-three': {
    belief: 'Three attacking armies roll three dice, and two roll two.',
    truth: 'The attacker needs more armies than dice.',
  },
  'defender-keeps-one-back': {
    belief: 'The defender keeps one army back.',
    truth: 'Only the attacker keeps an army back. Two defending armies may roll two dice.',
  },
  'defender-looks-first': {
    belief: 'The defender may see the attack roll first.',
    truth: 'Both sides announce their dice, and then roll together.',
  },
  'one-army-moves-in': {
    belief: 'One army is always enough to move in.',
    truth: 'At least one army moves in for each die of the last attack roll.',
  },
  'defender-is-favorite': {
    belief: 'Ties make the defender the favorite.',
    truth: 'More dice outweigh the ties.',
  },
  'one-die-holds-better': {
    belief: 'One defense die holds better than two.',
    truth: 'One die stakes less on a roll, but holds a territory less often.',
  },

  'claims-taken': {
    belief: 'Any territory can be claimed.',
    truth: 'You can claim only an empty territory.',
  },
  'rounds-up': {
    belief: 'Spare territories round up.',
    truth: 'Divide your territories by three, and drop what is left over.',
  },
  'counts-part-of-continent': {
    belief: 'Part of a continent pays.',
    truth: 'A continent pays only when you hold all of it.',
  },
  'forgets-continent': {
    belief: 'Only territories pay.',
    truth: 'You hold all of South America, and it pays too.',
  },
  'forgets-least': {
    belief: 'A small empire gets only an army or two.',
    truth: 'You always get at least three armies.',
  },
  miscounts: {
    belief: '',
    truth: 'Count one army for every three territories, and add any whole continent.',
  },
  'not-a-set': {
    belief: 'Any three cards will do.',
    truth: 'A set is three cards alike, or one of each kind.',
  },
  'trades-late': {
    belief: 'A set can be traded at any time.',
    truth: 'You trade as your turn begins, before you attack.',
  },
  'keeps-five-cards': {
    belief: 'You can save up any number of cards.',
    truth: 'With five cards or more, you must trade a set.',
  },
  'not-yours': {
    belief: 'New armies can go anywhere.',
    truth: 'That one is the rival’s. Your armies go on your own territories.',
  },
  'attacks-from-rival': {
    belief: 'An attack can start anywhere.',
    truth: 'That one is the rival’s. An attack starts from a territory of your own.',
  },
  'fortifies-rival': {
    belief: 'You can fortify any territory.',
    truth: 'That one is the rival’s. You fortify from one of your own to another.',
  },
  'attacks-with-one': {
    belief: 'One army can attack.',
    truth: 'One army must stay behind, so an attack takes two or more.',
  },
  'no-border': {
    belief: 'Any territory can be attacked.',
    truth: 'The two must touch, or be joined by a line.',
  },
  'attacks-after-fortifying': {
    belief: 'You can attack again after fortifying.',
    truth: 'Once you have come to fortifying, your attacks are over for this turn.',
  },
  'moves-too-few': {
    belief: 'Any number can move in.',
    truth: 'Move in at least one army for each die that you just rolled.',
  },
  'leaves-none': {
    belief: 'Every army can leave.',
    truth: 'One army must always stay behind.',
  },
  'too-far': {
    belief: 'Armies can be moved anywhere.',
    truth: ({ box, fortifyTo }) =>
      box && fortifyTo === 'neighbor'
        ? 'You can fortify to a neighbor only.'
        : 'You cannot fortify through the rival’s territories.',
  },
  'card-for-each': {
    belief: 'Each capture earns a card.',
    truth: 'A turn earns one card, however many territories fell.',
  },
  'miscounts-cards': {
    belief: '',
    truth: 'A turn with a capture earns one card, and a turn without earns none.',
  },
};

export const beliefText = {
  belief: (id: BeliefId) => BELIEF_TEXT[id].belief,
  truth(id: BeliefId, box: BoxId | null = null) {
    const { truth } = BELIEF_TEXT[id];
    return typeof truth === 'string' ? truth : truth(inForce({ box, variant: TAUGHT }));
  },
};
