import type { ATTACKING } from '../../../rulebook/attacking.js';
import type { InForce } from '../../../rulebook/ruling.js';
import type { WordsFor } from '../../ruling-words.js';

/** One sentence for a box of horses and cannons, and another for one of tanks and flags. */
const byPieces =
  (figures: string, tanks: string) =>
  ({ pieces }: InForce) =>
    'flag' in pieces ? tanks : figures;

export const attacking: WordsFor<typeof ATTACKING> = {
  'leave-one': {
    question: 'Must one army stay behind?',
    answer: 'One army must always stay behind, so a territory with one army cannot attack.',
    points: {
      'attack-with-one': 'You cannot attack from a territory that has only one army.',
      'attack-with-all': 'You cannot attack with every army on a territory: one must stay behind.',
      empty: 'You cannot leave a territory empty: at least one army must always stay on it.',
      'lose-own':
        'You cannot lose your own territory by attacking, because one army always stays there.',
    },
  },
  'move-in': {
    question: 'How many armies move in after a capture?',
    answer:
      'You move in at least as many armies as your last roll had dice, and at most all but one.',
    points: {
      least: 'You must move at least one army in for each die that you rolled.',
      'at-once': 'You must move into a captured territory at once, even if you would rather not.',
      'keep-some':
        'You need not move all your armies in: one for each die that you rolled is enough.',
      more: 'You can move in more armies than you rolled dice, as long as one stays behind.',
      all: 'You cannot move every army in: one must stay behind.',
      later:
        'Once you have begun another attack, you cannot move more armies in, except by fortifying.',
      'from-elsewhere': 'You cannot move in from any territory but the one that you attacked from.',
      'last-roll': 'Only the dice of your last roll decide how many armies must move in.',
      'move-in':
        'To move in, or occupy, is to bring your attacking armies onto the territory that you have just captured.',
    },
    elsewhere: { most: 'The armies in the last roll are the most that may move in.' },
  },
  'stop-attacking': {
    question: 'Can the attacker stop, or switch targets?',
    answer:
      'The attacker may stop between rolls, switch targets, come back, and attack as often as they like in a turn.',
    points: {
      stop: 'You can stop attacking after any roll, and need not fight to the end.',
      switch: 'You can switch to another target without finishing the first.',
      'come-back': 'You can come back to a territory that you attacked earlier in the same turn.',
      onward: 'You can attack from a territory that you have just captured.',
      often:
        'You can attack as often as you like, and as many territories as you like, in one turn.',
      'several-players': 'You can attack several different players in one turn.',
      'after-a-loss':
        'You can keep attacking after you lose, from any territory that still has at least 2 armies.',
      'take-back': 'You cannot take back an attack once its dice have been rolled.',
    },
  },
  'one-territory': {
    question: 'Which territories can fight each other?',
    answer:
      'Each roll is from one territory against one other that touches it or is joined to it by a line across the sea.',
    points: {
      pool: 'You cannot attack from two territories in the same roll, or pool their armies.',
      'one-after-another':
        'You can attack the same territory from one side, and then from another.',
      'two-targets': 'You cannot attack two territories with one roll.',
      'far-away':
        'You cannot attack a territory unless it is next to the one that you attack from.',
      'top-up': 'You cannot bring in armies from another territory between the rolls of an attack.',
      own: 'You cannot attack your own territory.',
      attack:
        'To attack is to roll dice against another player’s territory next to yours, to try to capture it.',
    },
  },
  'no-retreat': {
    question: 'Can the defender retreat, or win land?',
    answer: 'The defender has to stand and roll, and wins no land by winning.',
    points: {
      'pull-out': 'The defender cannot retreat, or move armies away during an attack.',
      refuse: 'The defender cannot refuse to roll, or give the territory up without a fight.',
      'win-land': 'The defender cannot take the attacker’s territory by winning a battle.',
      'strike-back': 'You cannot attack back until your own turn.',
      retreat:
        'To retreat would be to pull defending armies out of a battle, and the rules have no such move.',
    },
  },
  pieces: {
    question: 'What are the pieces worth, and do the large ones fight better?',
    answer: byPieces(
      'Infantry stands for 1 army, cavalry for 5 and artillery for 10, and none of them gives a bonus.',
      'A tank stands for 1 army and a flag for 10, and neither gives a bonus.',
    ),
    points: {
      bonus: byPieces(
        'Cavalry and artillery fight no better than the infantry that they stand for.',
        'A flag fights no better than the ten tanks that it stands for.',
      ),
      'whole-piece':
        'A lost pair costs one army and not a whole large piece, so change it for smaller ones.',
      'lone-piece':
        'One large piece counts as all the armies that it stands for, so it can attack by itself.',
      change: 'You can change small pieces for large ones of the same worth as you play.',
      army: byPieces(
        'An army is what one infantry piece stands for, and all your forces are counted in armies.',
        'An army is what one tank stands for, and all your forces are counted in armies.',
      ),
      infantry: byPieces(
        'Infantry is the foot soldier, which stands for 1 army. It is also a symbol on the cards.',
        'Infantry is the foot soldier, one of the three symbols on the cards.',
      ),
      cavalry: byPieces(
        'Cavalry is the rider, which stands for 5 armies. It is also a symbol on the cards.',
        'Cavalry is the rider, one of the three symbols on the cards.',
      ),
      artillery: byPieces(
        'Artillery is the cannon, which stands for 10 armies. It is also a symbol on the cards.',
        'Artillery is the cannon, one of the three symbols on the cards.',
      ),
    },
  },
  'capture-card': {
    question: 'How many cards does capturing earn?',
    answer: 'A turn with any capture earns one card, however many territories you took.',
    points: {
      earned: 'You get a card in every turn in which you capture at least one territory.',
      several: 'You cannot draw more than one card a turn, however much you capture.',
      'no-capture': 'You cannot take a card unless you captured a territory.',
      defending: 'You cannot earn a card by defending, however well it goes.',
      when: 'You take your card at the end of your turn, and not right after the capture.',
      which:
        'You take the top card of the deck, and not the card of the territory that you captured.',
      'with-knock-out':
        'You still draw your own card in a turn in which you take a beaten player’s cards.',
      card: 'Cards are earned by capturing territories, and three that make a set are traded for armies.',
    },
  },
  'battle-steps': {
    question: 'How does a battle work?',
    answer:
      'Both sides choose their dice and roll, highest meets highest and then next highest, and each lost pair costs one army.',
    detail: 'That is repeated until the territory is captured or the attacker stops.',
    points: {
      outnumbered: 'You can attack a territory that has more armies than yours.',
      'without-rolling':
        'You cannot capture a territory without rolling, however many more armies you have.',
      'last-army':
        'Winning a roll is not enough: you capture a territory only when its last army is gone.',
      battle:
        'We call all the rolls of one attack a battle, though a booklet may mean just one roll.',
      capture:
        'To capture a territory is to beat its last defending army, and move your own armies in.',
      roll: 'A roll is one throw of both sides’ dice, which are then compared, highest against highest.',
      dice: 'The dice settle battles: the attacker’s highest meets the defender’s highest, and the lower one loses an army.',
    },
  },
  blitz: {
    question: 'Is there a blitz, to settle a battle at once?',
    answer: 'The board game has no blitz, so a battle is fought one roll at a time.',
    detail:
      'This tutor can roll a battle out with fair dice, which changes nothing but the speed. We do not rule on the app’s Balanced Blitz.',
    points: {
      agreed: 'You can let a dice roller fight a long battle for you, if both players agree.',
      forced: 'You cannot make another player settle a whole battle at once.',
      blitz: 'A blitz is a whole battle rolled out at once, as apps do. The board game has none.',
    },
  },
};
