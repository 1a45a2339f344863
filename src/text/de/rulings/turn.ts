import type { TURN } from '../../../rulebook/turn.js';
import { placeName } from '../names.js';
import { and, inWords } from '../wording.js';
import { type Continent, CONTINENTS } from '../../../rules/map.js';
import { byBox, type WordsFor } from '../../ruling-words.js';

export const turn: WordsFor<typeof TURN> = {
  'turn-order': {
    question: 'In welcher Reihenfolge läuft ein Zug ab?',
    answer:
      'Zuerst bekommst und setzt du Einheiten, dann darfst du angreifen, und zum Schluss darfst du Truppen bewegen.',
    detail: 'Hast du ein Gebiet erobert, ziehst du außerdem eine Karte.',
    points: {
      'first-turn': 'Du darfst schon in deinem allerersten Zug angreifen.',
      'no-attack':
        'Du darfst in einem Zug auf Angriffe verzichten, setzt deine neuen Einheiten aber trotzdem.',
      'attack-after-fortifying': 'Nach deiner Truppenbewegung darfst du nicht mehr angreifen.',
      'fortify-first':
        'Die Truppenbewegung darfst du nicht vor oder zwischen deinen Angriffen machen, denn sie kommt erst nach dem letzten.',
      'attack-before-placing':
        'Du darfst erst angreifen, wenn du deine neuen Einheiten gesetzt hast.',
      turn: 'Ein Zug heißt, dass ein Spieler dran ist: Er setzt neue Einheiten, greift dann an und bewegt zuletzt Truppen.',
      round: 'In einer Runde ist jeder Spieler reihum einmal am Zug.',
    },
    elsewhere: { firstRound: 'In der ersten Runde werden nur Einheiten gesetzt.' },
  },
  reinforcements: {
    question: 'Wie viele Einheiten bekommst du pro Zug?',
    answer: ({ leastReinforcement }) =>
      leastReinforcement > 0
        ? `Du bekommst eine Einheit für je drei Gebiete, die dir zu Beginn deines Zugs gehören, abgerundet, aber nie weniger als ${inWords(leastReinforcement)}.`
        : 'Du bekommst eine Einheit für je drei Gebiete, die dir zu Beginn deines Zugs gehören, abgerundet und ohne Mindestzahl.',
    points: {
      least: ({ leastReinforcement }) =>
        leastReinforcement > 0
          ? `Du bekommst immer mindestens ${leastReinforcement} Einheiten, egal wie wenige Gebiete du hast.`
          : 'Es gibt keine Mindestzahl, für weniger als drei Gebiete bekommst du also keine Einheiten.',
      'first-turn': 'Auch in deinem allerersten Zug bekommst du neue Einheiten.',
      'without-attacking': 'Du bekommst in jedem Zug neue Einheiten, auch wenn du nicht angreifst.',
      'round-up':
        'Du darfst nicht aufrunden: Teile die Zahl deiner Gebiete durch drei, der Rest verfällt.',
      'just-captured':
        'Ein gerade erobertes Gebiet darfst du erst zu Beginn deines nächsten Zugs mitzählen.',
      'on-top':
        'Einheiten für Kontinente und Karten bekommst du zusätzlich zu denen für deine Gebiete.',
      reinforcements:
        'Als Verstärkung bezeichnet man die neuen Einheiten, die du zu Beginn jedes deiner Züge bekommst.',
    },
    elsewhere: { halved: 'Die Zahl der Gebiete wird durch zwei geteilt.' },
  },
  continents: {
    question: 'Was bringt ein Kontinent, und was gehört dazu?',
    answer: () =>
      `Ein Kontinent, der dir zu Beginn deines Zugs ganz gehört, bringt zusätzliche Einheiten: ${and(Object.entries(CONTINENTS).map(([name, { armies }]) => `${placeName(name as Continent)}\u00a0${armies}`))}.`,
    points: {
      'every-turn':
        'Die Einheiten für einen Kontinent bekommst du in jedem Zug, zu dessen Beginn er dir ganz gehört.',
      several:
        'Du bekommst die Einheiten für alle Kontinente, die dir ganz gehören, zusammengezählt.',
      part: 'Für einen Kontinent bekommst du nur dann etwas, wenn dir alle seine Gebiete gehören.',
      'at-once':
        'Die Einheiten für einen Kontinent bekommst du nicht in dem Zug, in dem du ihn vervollständigst, sondern erst im nächsten.',
      broken:
        'Hast du vor Beginn deines Zugs ein Gebiet eines Kontinents verloren, bekommst du für ihn nichts.',
      continent:
        'Ein Kontinent ist eine Gruppe gleichfarbiger Gebiete, die zusätzliche Einheiten bringt, wenn sie dir ganz gehört.',
      bonus:
        'Ein Bonus besteht aus zusätzlichen Einheiten, wie sie dir etwa ein ganzer Kontinent in jedem deiner Züge bringt.',
    },
    elsewhere: { same: 'Die Werte sind dieselben.' },
  },
  'placing-armies': {
    question: 'Wo und wann darfst du neue Einheiten setzen?',
    answer:
      'Neue Einheiten verteilst du vor deinem ersten Angriff nach Belieben auf deine eigenen Gebiete.',
    detail: ({ ownCard }) =>
      ownCard?.placed === 'there'
        ? 'Nur die zwei zusätzlichen Einheiten für eine Karte, die dein eigenes Gebiet zeigt, müssen in genau dieses Gebiet.'
        : '',
    points: {
      'all-on-one': 'Du darfst alle deine neuen Einheiten in ein einziges Gebiet setzen.',
      split:
        'Du darfst deine neuen Einheiten auf beliebige eigene Gebiete verteilen, auch wenn sie weit auseinanderliegen.',
      'outside-continent':
        'Die Einheiten für einen Kontinent darfst du in beliebige eigene Gebiete setzen, auch außerhalb dieses Kontinents.',
      'attack-with-them':
        'Mit neuen Einheiten darfst du noch in dem Zug angreifen, in dem du sie setzt.',
      save: 'Du darfst neue Einheiten nicht für später aufheben: Setze alle, bevor du angreifst.',
      'between-attacks': ({ elimination }) =>
        elimination.trade
          ? 'Zwischen Angriffen darfst du keine Einheiten setzen, außer du besiegst einen Spieler und musst deshalb Karten eintauschen.'
          : 'Zwischen Angriffen darfst du keine Einheiten setzen.',
      'not-yours': 'In ein Gebiet, das dir nicht gehört, darfst du keine Einheiten setzen.',
      'shift-old':
        'Beim Setzen neuer Einheiten darfst du keine bewegen, die schon auf dem Spielplan stehen.',
    },
    elsewhere: {
      inContinent: 'Die Einheiten für einen Kontinent müssen auf diesen Kontinent gesetzt werden.',
    },
  },
  'army-limit': {
    question: 'Gibt es eine Obergrenze für die Einheiten in einem Gebiet?',
    answer: 'In einem Gebiet dürfen beliebig viele Einheiten stehen.',
    points: {
      'any-number': 'Du darfst in einem Gebiet so viele Einheiten haben, wie du willst.',
      twelve:
        'Die Obergrenze von 12 Einheiten pro Gebiet ist nur eine optionale Profi-Regel von 1993.',
    },
  },
  'out-of-pieces': {
    question: 'Was ist, wenn dir die Figuren ausgehen?',
    answer:
      'Tausche kleine Figuren gegen große, und wenn sie dann immer noch nicht reichen, nimm etwas anderes als Ersatz.',
    points: {
      'stand-ins': 'Gehen dir die Figuren aus, darfst du eine freie Farbe oder Münzen nehmen.',
      'lose-armies': 'Auch wenn dir die Figuren ausgehen, bekommst du alle deine Einheiten.',
    },
    elsewhere: { borrow: 'Nimm eine freie Farbe dazu.' },
  },
  borders: {
    question: 'Welche Gebiete grenzen aneinander?',
    answer:
      'Zwei Gebiete grenzen aneinander, wenn sie sich berühren oder eine Linie übers Meer sie verbindet.',
    points: {
      'sea-line':
        'Du darfst überall dort übers Meer angreifen, wo eine Linie zwei Gebiete verbindet.',
      'round-the-world':
        'Du darfst von Alaska aus Kamtschatka angreifen und umgekehrt, denn der Spielplan geht am anderen Rand weiter.',
      'open-sea':
        'Wo keine Linie die beiden Gebiete verbindet, darfst du nicht übers Meer angreifen.',
      territory:
        'Ein Gebiet ist eine der 42 benannten Flächen des Spielplans und gehört dem, der dort Einheiten hat.',
      neighbor:
        'Ein angrenzendes Gebiet berührt deines oder ist durch eine Linie übers Meer damit verbunden.',
      board: 'Der Spielplan ist eine Weltkarte mit 42 Gebieten auf sechs Kontinenten.',
    },
  },
  fortifying: {
    question: 'Wie funktioniert die Truppenbewegung?',
    answer:
      'Am Ende deines Zugs darfst du einmal beliebig viele Einheiten aus einem deiner Gebiete in genau ein anderes eigenes bewegen.',
    detail({ box, fortifyTo }) {
      if (!box) {
        return 'In der Ausgabe von 1993 geht die Truppenbewegung nur in ein angrenzendes Gebiet. In der aktuellen Ausgabe und der von 2003/04 darf sie durch eine beliebige Kette eigener Gebiete führen.';
      }
      return fortifyTo === 'chain'
        ? 'Die Truppenbewegung darf durch eine beliebige Kette eigener Gebiete führen.'
        : 'Die Truppenbewegung geht nur in ein angrenzendes Gebiet.';
    },
    points: {
      'any-number':
        'Bei der Truppenbewegung darfst du beliebig viele Einheiten mitnehmen, solange eine zurückbleibt.',
      'without-attacking':
        'Du darfst auch dann Truppen bewegen, wenn du nicht angegriffen oder nichts erobert hast.',
      'just-captured':
        'Die Truppenbewegung darf in einem Gebiet beginnen oder enden, das du in diesem Zug erobert hast.',
      'after-fighting': 'Du darfst auch Einheiten bewegen, die in diesem Zug schon gekämpft haben.',
      'after-moving-in':
        'Das Nachziehen nach einer Eroberung zählt nicht als Truppenbewegung, die du also noch machen darfst.',
      skip: 'Du darfst deinen Zug auch ohne Truppenbewegung beenden.',
      twice: 'Du darfst pro Zug höchstens eine Truppenbewegung machen.',
      split: 'Du darfst deine Truppenbewegung nicht auf mehrere Gebiete aufteilen.',
      gather: 'Bei der Truppenbewegung darfst du nicht aus mehreren Gebieten Einheiten abziehen.',
      'leave-one': 'Bei der Truppenbewegung musst du mindestens eine Einheit zurücklassen.',
      fortifying:
        'Mit der Truppenbewegung ziehst du nach deinen Angriffen einmal kampflos aus einem eigenen Gebiet in ein anderes.',
    },
    elsewhere: { many: 'Du darfst mehrere Truppenbewegungen machen.' },
  },
  'fortifying-distance': {
    question: 'Wie weit reicht die Truppenbewegung?',
    answer: ({ fortifyTo }) =>
      fortifyTo === 'chain'
        ? 'Deine einzige Truppenbewegung darf durch eine beliebige Kette eigener Gebiete führen.'
        : 'Deine einzige Truppenbewegung geht nur in ein angrenzendes Gebiet.',
    inBrief: ({ fortifyTo }) =>
      fortifyTo === 'chain'
        ? 'Durch eine beliebige Kette eigener Gebiete'
        : 'Nur in ein angrenzendes Gebiet',
    detail: byBox('', {
      'us-1993':
        'Eine optionale Profi-Regel erlaubt mehrere Truppenbewegungen, durch deine eigenen Gebiete hindurch (S. 15). Einigt euch vor dem Spiel darauf.',
    }),
    points: {
      chain: ({ fortifyTo }) =>
        fortifyTo === 'chain'
          ? 'Durch eine Kette eigener Gebiete darfst du Truppen so weit bewegen, wie du willst.'
          : 'Du darfst Truppen nicht weiter als in ein angrenzendes Gebiet bewegen, auch nicht durch eigene Gebiete.',
      'sea-line':
        'Du darfst Truppen überall dort übers Meer bewegen, wo eine Linie zwei deiner Gebiete verbindet.',
      'through-others': 'Durch das Gebiet eines anderen Spielers darfst du keine Truppen bewegen.',
      'cut-off':
        'Du darfst Truppen nicht einfach überallhin bewegen: Die beiden Gebiete müssen verbunden sein.',
    },
    elsewhere: {
      chain: 'Die Truppenbewegung darf durch eine beliebige Kette eigener Gebiete führen.',
      neighbor: 'Die Truppenbewegung geht nur in ein angrenzendes Gebiet.',
    },
  },
};
