import { VARIANTS } from '../../rules/variant.js';
import type { BeliefId } from '../../tutor/learn/belief.js';
import { TAUGHT } from '../../tutor/learn/exercise.js';
import { MISCONCEPTION_TEXT, type MisconceptionText } from '../misconceptions.js';

const BELIEF_TEXT: Readonly<Record<BeliefId, MisconceptionText>> = {
  ...MISCONCEPTION_TEXT,
  // A lesson also meets this belief on rolls where one side lost both pairs.
  'first-pair-only': {
    ...MISCONCEPTION_TEXT['first-pair-only'],
    truth: () => 'The second pair counts too.',
  },
  'three-armies-roll-three': {
    belief: 'Three attacking armies roll three dice, and two roll two.',
    truth: () => 'The attacker needs more armies than dice.',
  },
  'defender-keeps-one-back': {
    belief: 'The defender keeps one army back.',
    truth: () => 'Only the attacker does. Two defending armies may roll two dice.',
  },
  'defender-looks-first': {
    belief: 'The defender may see the attack roll first.',
    truth: () => 'Both sides announce their dice, then roll together.',
  },
  'one-army-moves-in': {
    belief: 'One army is always enough to move in.',
    truth: () => 'At least one moves in for each die of the last attack roll.',
  },
  'defender-is-favorite': {
    belief: 'Ties make the defender the favorite.',
    truth: () => 'More dice outweigh the ties.',
  },
  'one-die-holds-better': {
    belief: 'One defense die holds better than two.',
    truth: () => 'One die stakes less on a roll, but holds a territory less often.',
  },
};

/** What is true instead, in words that stand without the belief beside them. */
const RULES: Readonly<Record<BeliefId, string>> = {
  'attacker-wins-ties': 'The defender wins ties.',
  'loses-more-than-rolled': 'One attack die costs one army at most.',
  'first-pair-only': 'The second pair always counts.',
  'every-die-risks-an-army': 'A spare die costs nothing.',
  'pair-as-rolled': 'Highest meets highest.',
  'add-the-dice': 'Dice are never added up.',
  'tie-costs-nobody': 'A tie costs the attacker an army.',
  'defender-rerolls': 'A defender never re-rolls.',
  'three-armies-roll-three': 'The attacker needs more armies than dice.',
  'defender-keeps-one-back': 'The defender holds no army back.',
  'defender-looks-first': 'Both sides announce before anyone rolls.',
  'one-army-moves-in': 'At least one army moves in for each die.',
  'defender-is-favorite': 'More dice outweigh the ties.',
  'one-die-holds-better': 'Two defense dice hold better than one.',
};

export const beliefText = {
  rule: (id: BeliefId) => RULES[id],
  belief: (id: BeliefId) => BELIEF_TEXT[id].belief,
  truth: (id: BeliefId) => BELIEF_TEXT[id].truth(VARIANTS[TAUGHT]),
  correction: (id: BeliefId) => `Not so. ${beliefText.truth(id)}`,
};
