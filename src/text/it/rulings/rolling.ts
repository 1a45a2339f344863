import type { ROLLING } from '../../../rulebook/rolling.js';
import type { WordsFor } from '../../ruling-words.js';

export const rolling: WordsFor<typeof ROLLING> = {
  'attacker-dice': {
    question: 'Quanti dadi può lanciare l’attaccante?',
    answer:
      'L’attaccante lancia da uno a tre dadi, e gli serve un’armata per ogni dado, più una che resta indietro.',
    points: {
      'one-from-two': 'Puoi attaccare da un territorio con 2 armate, usando un dado.',
      'two-from-two': 'Con 2 armate non puoi attaccare con due dadi: puoi lanciarne solo uno.',
      'two-from-three': 'Con 3 armate puoi attaccare con due dadi.',
      'three-from-three': 'Con 3 armate non puoi attaccare con tre dadi: puoi lanciarne solo due.',
      'three-from-four':
        'Puoi attaccare con tre dadi se hai 4 o più armate, ma non se ne hai meno.',
      'more-than-three': 'Non puoi attaccare con più di tre dadi, per quante armate tu abbia.',
      'against-one': 'Puoi attaccare con tre dadi anche contro una sola armata in difesa.',
      attacker: 'L’attaccante è il giocatore di turno, e lancia fino a tre dadi.',
    },
  },
  'defender-dice': {
    question: 'Quanti dadi può lanciare il difensore?',
    answer: ({ mostDice }) =>
      mostDice.defender === 2
        ? 'Il difensore lancia uno o due dadi, e per lanciarne due gli servono due armate sul territorio.'
        : 'Il difensore lancia da uno a tre dadi, e per ogni dado gli serve un’armata sul territorio.',
    points: {
      'one-from-one': 'Un’armata da sola può difendersi, con un dado.',
      'two-from-one': 'Il difensore non può lanciare due dadi con una sola armata.',
      'two-from-two':
        'Il difensore può lanciare due dadi con 2 armate, perché non occorre che una resti indietro.',
      three: ({ mostDice }) =>
        mostDice.defender > 2
          ? 'Il difensore può lanciare tre dadi con 3 o più armate.'
          : 'Il difensore non può lanciare tre dadi, per quante armate abbia.',
      'against-one': 'Il difensore può lanciare due dadi anche contro un solo dado d’attacco.',
      'help-from-next-door':
        'Il difensore non può chiamare in aiuto le armate di un altro territorio.',
      defender: 'Il difensore è il giocatore il cui territorio viene attaccato.',
    },
    elsewhere: { three: 'Il difensore lancia fino a tre dadi.' },
  },
  'fewer-dice': {
    question: 'Bisogna lanciare tutti i dadi?',
    answer:
      'Sia l’attaccante sia il difensore possono lanciare meno dadi del massimo consentito, e scelgono di nuovo a ogni lancio.',
    points: {
      attack:
        'L’attaccante può scegliere di lanciare meno dadi di quelli che le sue armate gli consentono.',
      defense: 'Il difensore può scegliere di lanciare un solo dado.',
      change: 'Puoi cambiare il numero di dadi da un lancio all’altro.',
      match: 'Non hai l’obbligo di lanciare tanti dadi quanti ne lancia l’avversario.',
    },
  },
  announce: {
    question: 'Chi dichiara e chi lancia per primo?',
    answer: ({ defenderAnnouncesFirst }) =>
      defenderAnnouncesFirst
        ? 'Il difensore dichiara i suoi dadi prima che l’attaccante lanci, quindi non può vedere prima il lancio dell’attacco.'
        : 'Entrambi dichiarano i dadi e poi lanciano insieme, quindi il difensore non può vedere prima il lancio dell’attacco.',
    points: {
      'name-territories':
        'Prima di lanciare, l’attaccante deve dire qual è il territorio attaccato e da quale territorio parte l’attacco.',
      'say-dice': ({ defenderAnnouncesFirst }) =>
        defenderAnnouncesFirst
          ? 'Il difensore deve dire quanti dadi userà prima che l’attaccante lanci.'
          : 'Entrambi devono dire quanti dadi useranno prima che uno dei due lanci.',
      together: 'Attaccante e difensore devono lanciare nello stesso momento.',
      'look-first':
        'Il difensore non può aspettare di vedere il lancio dell’attaccante per scegliere quanti dadi usare.',
      'change-after': 'Non puoi aggiungere o togliere un dado dopo che i dadi sono stati lanciati.',
      'who-first': 'Prima l’attaccante dice quanti dadi lancerà, poi lo dice il difensore.',
      announcing: ({ defenderAnnouncesFirst }) =>
        defenderAnnouncesFirst
          ? 'Dichiarare significa nominare i due territori, se attacchi, o dire quanti dadi usi, se difendi.'
          : 'Dichiarare significa dire, prima di lanciare, quale territorio attacchi e con quanti dadi.',
    },
    elsewhere: {
      attackerChooses: 'Sceglie per primo l’attaccante.',
      attackerRolls:
        'Lancia per primo l’attaccante, il che fa pensare che il difensore possa guardare prima di scegliere.',
    },
  },
  'cocked-dice': {
    question: 'E se un dado resta in bilico o cade dal tavolo?',
    answer: 'Rilancia quel dado e tieni buoni gli altri.',
    points: {
      'off-the-table': 'Un dado che cade dal tavolo non vale, quindi rilancialo.',
      tilted: 'Un dado che non poggia in piano non vale, quindi rilancialo.',
      'the-others': 'Rilancia solo il dado finito male e lascia gli altri come sono.',
      cocked:
        'Un dado è in bilico quando si ferma inclinato, senza una faccia chiaramente in alto.',
    },
  },
  misrolls: {
    question: 'E se qualcuno lancia troppi dadi, o troppo presto?',
    answer: 'Dite tutti e due quanti dadi userete, poi rilanciate entrambi.',
    points: {
      'too-many': 'Un lancio con troppi dadi non vale, quindi rilanciano entrambi.',
      'too-early':
        'Un lancio fatto prima che l’avversario fosse pronto non vale, quindi rilanciano entrambi.',
      unnamed:
        'Il difensore può chiedere un nuovo lancio se l’attaccante non ha prima nominato entrambi i territori.',
    },
  },
};
