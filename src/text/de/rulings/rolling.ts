import type { ROLLING } from '../../../rulebook/rolling.js';
import type { WordsFor } from '../../ruling-words.js';

export const rolling: WordsFor<typeof ROLLING> = {
  'attacker-dice': {
    question: 'How many dice may the attacker roll?',
    answer:
      'The attacker rolls one to three dice, and needs an army for each die plus one that stays behind.',
    points: {
      'one-from-two': 'You can attack from a territory with 2 armies, using one die.',
      'two-from-two': 'You cannot attack with two dice from 2 armies: you can roll only one.',
      'two-from-three': 'You can attack with two dice from 3 armies.',
      'three-from-three': 'You cannot attack with three dice from 3 armies: you can roll only two.',
      'three-from-four':
        'You can attack with three dice from 4 armies or more, but not from fewer.',
      'more-than-three':
        'You cannot attack with more than three dice, however many armies you have.',
      'against-one': 'You can attack with three dice even against a single defending army.',
      attacker: 'The attacker is the player whose turn it is, and rolls up to three dice.',
    },
  },
  'defender-dice': {
    question: 'How many dice may the defender roll?',
    answer: ({ mostDice }) =>
      mostDice.defender === 2
        ? 'The defender rolls one or two dice, and needs two armies on the territory to roll two.'
        : 'The defender rolls one to three dice, and needs an army on the territory for each.',
    points: {
      'one-from-one': 'A lone army can defend itself, with one die.',
      'two-from-one': 'The defender cannot roll two dice with only one army.',
      'two-from-two':
        'The defender can roll two dice with 2 armies, because none has to stay behind.',
      three: ({ mostDice }) =>
        mostDice.defender > 2
          ? 'The defender can roll three dice with 3 armies or more.'
          : 'The defender cannot roll three dice, however many armies are there.',
      'against-one': 'The defender can roll two dice even against a single attack die.',
      'help-from-next-door': 'The defender cannot call on armies from any other territory.',
      defender: 'The defender is the player whose territory is being attacked.',
    },
    elsewhere: { three: 'The defender rolls up to three dice.' },
  },
  'fewer-dice': {
    question: 'Must you roll all your dice?',
    answer: 'Either side may roll fewer dice than it is allowed, and chooses again for each roll.',
    points: {
      attack: 'The attacker can choose to roll fewer dice than their armies allow.',
      defense: 'The defender can choose to roll only one die.',
      change: 'You can change your number of dice from one roll to the next.',
      match: 'You need not roll as many dice as the other side does.',
    },
  },
  announce: {
    question: 'Who announces and rolls first?',
    answer: ({ defenderAnnouncesFirst }) =>
      defenderAnnouncesFirst
        ? 'The defender announces their dice before the attacker rolls, so may not see the attack roll first.'
        : 'Both sides announce their dice and then roll together, so the defender may not see the attack roll first.',
    points: {
      'name-territories':
        'Before rolling, the attacker must say which territory attacks, and which is attacked.',
      'say-dice': ({ defenderAnnouncesFirst }) =>
        defenderAnnouncesFirst
          ? 'The defender must say how many dice they will roll before the attacker rolls.'
          : 'Both sides must say how many dice they will roll before anyone rolls.',
      together: 'Both sides must roll at the same time.',
      'look-first':
        'The defender cannot wait to see the attack roll before choosing how many dice to roll.',
      'change-after': 'You cannot add or drop a die once the dice have been thrown.',
      'who-first':
        'The attacker says how many dice they will roll first, and then the defender does.',
      announcing: ({ defenderAnnouncesFirst }) =>
        defenderAnnouncesFirst
          ? 'To announce is to name the two territories as the attacker, or your number of dice as the defender.'
          : 'To announce is to say, before you roll, which territory you attack and with how many dice.',
    },
    elsewhere: {
      attackerChooses: 'The attacker chooses first.',
      attackerRolls:
        'The attacker rolls first, which suggests that the defender may look before choosing.',
    },
  },
  'cocked-dice': {
    question: 'What if a die lands tilted or off the table?',
    answer: 'Roll that die again, and keep the others.',
    points: {
      'off-the-table': 'A die that falls off the table does not count, so roll that die again.',
      tilted: 'A die that does not lie flat does not count, so roll that die again.',
      'the-others': 'Roll only the stray die again, and let the other dice stand.',
      cocked: 'A cocked die is one that has landed tilted, so that no face is clearly on top.',
    },
  },
  misrolls: {
    question: 'What if someone rolls too many dice, or too early?',
    answer: 'Let both sides say how many dice they will roll, and then both roll again.',
    points: {
      'too-many': 'A roll with too many dice does not count, so both sides roll again.',
      'too-early':
        'A roll made before the other side was ready does not count, so both sides roll again.',
      unnamed:
        'The defender can ask for a new roll if the attacker did not name both territories first.',
    },
  },
};
