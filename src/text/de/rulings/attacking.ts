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
    question: 'Muss eine Einheit zurückbleiben?',
    answer:
      'Eine Einheit muss immer zurückbleiben, deshalb kann ein Gebiet mit nur einer Einheit nicht angreifen.',
    points: {
      'attack-with-one': 'Aus einem Gebiet mit nur einer Einheit darfst du nicht angreifen.',
      'attack-with-all':
        'Du darfst nicht mit allen Einheiten eines Gebiets angreifen: Eine muss zurückbleiben.',
      empty: 'Du darfst kein Gebiet leer lassen: Mindestens eine Einheit muss immer dort bleiben.',
      'lose-own':
        'Durch deinen Angriff kannst du dein eigenes Gebiet nicht verlieren, denn eine Einheit bleibt immer dort.',
    },
  },
  'move-in': {
    question: 'Wie viele Einheiten ziehen nach einer Eroberung nach?',
    answer:
      'Du ziehst mindestens so viele Einheiten nach, wie du beim letzten Wurf Würfel hattest, und höchstens alle bis auf eine.',
    points: {
      least:
        'Für jeden Würfel, mit dem du gewürfelt hast, musst du mindestens eine Einheit nachziehen.',
      'at-once':
        'In ein erobertes Gebiet musst du sofort nachziehen, auch wenn du das gar nicht willst.',
      'keep-some':
        'Du musst nicht alle Einheiten nachziehen: Eine für jeden geworfenen Würfel genügt.',
      more: 'Du darfst mehr Einheiten nachziehen, als du Würfel hattest, solange eine zurückbleibt.',
      all: 'Du darfst nicht alle Einheiten nachziehen: Eine muss zurückbleiben.',
      later:
        'Hast du den nächsten Angriff begonnen, darfst du nichts mehr nachziehen, außer mit der Truppenbewegung.',
      'from-elsewhere': 'Nachziehen darfst du nur aus dem Gebiet, aus dem du angegriffen hast.',
      'last-roll':
        'Nur die Würfel deines letzten Wurfs bestimmen, wie viele Einheiten du nachziehen musst.',
      'move-in':
        'Nachziehen oder Nachrücken heißt, deine angreifenden Einheiten in das gerade eroberte Gebiet zu stellen.',
    },
    elsewhere: {
      most: 'Nachziehen dürfen höchstens die Einheiten, die am letzten Wurf beteiligt waren.',
    },
  },
  'stop-attacking': {
    question: 'Darf der Angreifer aufhören oder das Ziel wechseln?',
    answer:
      'Der Angreifer darf zwischen zwei Würfen aufhören, das Ziel wechseln, zum alten zurückkehren und in einem Zug so oft angreifen, wie er will.',
    points: {
      stop: 'Du darfst den Angriff nach jedem Wurf abbrechen und musst nicht bis zum Ende kämpfen.',
      switch: 'Du darfst das Ziel wechseln, ohne den ersten Kampf zu Ende zu führen.',
      'come-back':
        'Du darfst zu einem Gebiet zurückkehren, das du im selben Zug schon angegriffen hast.',
      onward: 'Du darfst aus einem Gebiet angreifen, das du gerade erst erobert hast.',
      often: 'Du darfst in einem Zug beliebig oft und beliebig viele Gebiete angreifen.',
      'several-players': 'Du darfst in einem Zug mehrere verschiedene Spieler angreifen.',
      'after-a-loss':
        'Auch nach einer Niederlage darfst du weiter angreifen, aus jedem Gebiet mit noch mindestens 2 Einheiten.',
      'take-back': 'Sind die Würfel gefallen, darfst du den Angriff nicht mehr zurücknehmen.',
    },
  },
  'one-territory': {
    question: 'Welche Gebiete können gegeneinander kämpfen?',
    answer:
      'Bei jedem Wurf kämpft genau ein Gebiet gegen ein anderes, das daran grenzt oder durch eine Linie übers Meer damit verbunden ist.',
    points: {
      pool: 'Du darfst nicht im selben Wurf aus zwei Gebieten angreifen oder ihre Einheiten zusammenzählen.',
      'one-after-another':
        'Du darfst dasselbe Gebiet erst von einer Seite angreifen und dann von einer anderen.',
      'two-targets': 'Mit einem Wurf darfst du nicht zwei Gebiete angreifen.',
      'far-away': 'Du darfst ein Gebiet nur von einem angrenzenden Gebiet aus angreifen.',
      'top-up':
        'Zwischen den Würfen eines Angriffs darfst du keine Einheiten aus einem anderen Gebiet nachholen.',
      own: 'Dein eigenes Gebiet darfst du nicht angreifen.',
      attack:
        'Angreifen heißt, gegen das angrenzende Gebiet eines anderen Spielers zu würfeln, um es zu erobern.',
    },
  },
  'no-retreat': {
    question: 'Darf sich der Verteidiger zurückziehen oder Gebiete erobern?',
    answer:
      'Der Verteidiger muss sich stellen und würfeln, und auch ein Sieg bringt ihm kein Gebiet.',
    points: {
      'pull-out':
        'Der Verteidiger darf sich nicht zurückziehen und während eines Angriffs keine Einheiten abziehen.',
      refuse: 'Der Verteidiger darf weder den Wurf verweigern noch das Gebiet kampflos aufgeben.',
      'win-land':
        'Auch wenn der Verteidiger den Kampf gewinnt, bekommt er das Gebiet des Angreifers nicht.',
      'strike-back': 'Zurückschlagen darfst du erst, wenn du selbst am Zug bist.',
      retreat:
        'Ein Rückzug hieße, verteidigende Einheiten aus dem Kampf zu nehmen, und das sehen die Regeln nicht vor.',
    },
  },
  pieces: {
    question: 'Was sind die Figuren wert, und kämpfen die großen besser?',
    answer: byPieces(
      'Infanterie steht für 1 Einheit, Kavallerie für 5 und Artillerie für 10, und keine davon bringt einen Bonus.',
      'Ein Panzer steht für 1 Einheit und eine Fahne für 10, und keine der beiden Figuren bringt einen Bonus.',
    ),
    points: {
      bonus: byPieces(
        'Kavallerie und Artillerie kämpfen nicht besser als die Infanterie, für die sie stehen.',
        'Eine Fahne kämpft nicht besser als die zehn Panzer, für die sie steht.',
      ),
      'whole-piece':
        'Ein verlorenes Paar kostet eine Einheit, keine ganze große Figur, also wechsle sie in kleinere.',
      'lone-piece':
        'Eine große Figur zählt mit allen Einheiten, für die sie steht, und darf deshalb auch allein angreifen.',
      change: 'Du darfst im Spiel kleine Figuren gegen große vom selben Wert tauschen.',
      army: byPieces(
        'Eine Einheit ist das, wofür eine Infanteriefigur steht, und alle deine Truppen werden in Einheiten gezählt.',
        'Eine Einheit ist das, wofür ein Panzer steht, und alle deine Truppen werden in Einheiten gezählt.',
      ),
      infantry: byPieces(
        'Die Infanterie ist der Fußsoldat, der für 1 Einheit steht. Sie ist auch ein Symbol auf den Karten.',
        'Die Infanterie ist der Fußsoldat, eines der drei Symbole auf den Karten.',
      ),
      cavalry: byPieces(
        'Die Kavallerie ist der Reiter, der für 5 Einheiten steht. Sie ist auch ein Symbol auf den Karten.',
        'Die Kavallerie ist der Reiter, eines der drei Symbole auf den Karten.',
      ),
      artillery: byPieces(
        'Die Artillerie ist die Kanone, die für 10 Einheiten steht. Sie ist auch ein Symbol auf den Karten.',
        'Die Artillerie ist die Kanone, eines der drei Symbole auf den Karten.',
      ),
    },
  },
  'capture-card': {
    question: 'Wie viele Karten gibt es fürs Erobern?',
    answer:
      'Für einen Zug mit Eroberung gibt es genau eine Karte, egal wie viele Gebiete du erobert hast.',
    points: {
      earned: 'Du bekommst in jedem Zug eine Karte, in dem du mindestens ein Gebiet eroberst.',
      several: 'Du darfst pro Zug höchstens eine Karte ziehen, egal wie viel du eroberst.',
      'no-capture': 'Hast du kein Gebiet erobert, darfst du keine Karte ziehen.',
      defending: 'Fürs Verteidigen bekommst du keine Karte, egal wie gut es läuft.',
      when: 'Deine Karte ziehst du erst am Ende deines Zuges, nicht gleich nach der Eroberung.',
      which: 'Du ziehst die oberste Karte vom Stapel, nicht die Karte des eroberten Gebiets.',
      'with-knock-out':
        'Auch wenn du die Karten eines besiegten Spielers bekommst, ziehst du in diesem Zug noch deine eigene.',
      card: 'Karten bekommst du fürs Erobern, und drei, die einen Kartensatz bilden, tauschst du gegen Einheiten ein.',
    },
  },
  'battle-steps': {
    question: 'Wie läuft ein Kampf ab?',
    answer:
      'Beide Seiten wählen ihre Würfel und würfeln, dann werden erst die höchsten und danach die zweithöchsten verglichen, und jedes verlorene Paar kostet eine Einheit.',
    detail: 'Das geht so weiter, bis das Gebiet erobert ist oder der Angreifer aufhört.',
    points: {
      outnumbered:
        'Du darfst auch ein Gebiet angreifen, in dem mehr Einheiten stehen als in deinem.',
      'without-rolling':
        'Ohne zu würfeln kannst du kein Gebiet erobern, egal wie groß deine Übermacht ist.',
      'last-army':
        'Ein gewonnener Wurf genügt nicht: Erobert ist ein Gebiet erst, wenn seine letzte Einheit gefallen ist.',
      battle:
        'Kampf nennen wir alle Würfe eines Angriffs, auch wenn manche Anleitung damit nur einen Wurf meint.',
      capture:
        'Ein Gebiet erobern heißt, dort die letzte verteidigende Einheit zu schlagen und eigene Einheiten nachzuziehen.',
      roll: 'Bei einem Wurf würfeln beide Seiten einmal und vergleichen dann ihre Würfel, den höchsten mit dem höchsten.',
      dice: 'Die Würfel entscheiden den Kampf: Die höchsten beider Seiten werden verglichen, und wer niedriger liegt, verliert eine Einheit.',
    },
  },
  blitz: {
    question: 'Gibt es einen Blitz, der einen Kampf auf einmal entscheidet?',
    answer: 'Im Brettspiel gibt es keinen Blitz, ein Kampf wird also Wurf für Wurf ausgetragen.',
    detail:
      'Dieser Tutor kann einen Kampf mit fairen Würfeln zu Ende würfeln, was nur das Tempo ändert. Zum Balanced Blitz der App geben wir keine Regelauskunft.',
    points: {
      agreed:
        'Du darfst einen langen Kampf von einem Programm auswürfeln lassen, wenn beide Spieler einverstanden sind.',
      forced: 'Du darfst keinen Mitspieler zwingen, einen ganzen Kampf auf einmal auszuwürfeln.',
      blitz:
        'Ein Blitz ist ein ganzer Kampf, auf einmal ausgewürfelt wie in Apps. Im Brettspiel gibt es das nicht.',
    },
  },
};
