import type { InForce } from '../../../rulebook/ruling.js';
import type { SET_UP } from '../../../rulebook/set-up.js';
import { and, inWords, ROLES } from '../wording.js';
import { capitalize } from '../../formats.js';
import { byBox, type WordsFor } from '../../ruling-words.js';

export const setUp: WordsFor<typeof SET_UP> = {
  'how-to-play': {
    question: 'Wie spielt man Risiko?',
    answer: ({ goal }) =>
      goal === 'world'
        ? 'In jedem Zug bekommst du neue Einheiten, greifst mit Würfeln angrenzende Gebiete an und bewegst einmal Truppen, bis jemand alle 42 Gebiete besitzt.'
        : 'In jedem Zug bekommst du neue Einheiten, greifst mit Würfeln angrenzende Gebiete an und bewegst einmal Truppen, bis jemand seine geheime Mission erfüllt.',
    detail: inFewLines,
    points: {
      'without-missions': ({ goal }) =>
        goal === 'world'
          ? 'Ihr dürft die Missionen in der Schachtel lassen und um die Eroberung der Welt spielen.'
          : 'Ohne die geheimen Missionen könnt ihr nicht spielen, denn sie entscheiden über den Sieg.',
    },
  },
  contents: {
    question: 'Was ist in der Schachtel?',
    answer: byBox(
      'Die Schachtel enthält einen Spielplan, fünf Würfel, Figuren in sechs Farben und 56 Karten: 42 Gebiete, 2 Joker und 12 Missionen.',
      {
        current:
          'Die Schachtel enthält einen Spielplan, fünf Würfel, Figuren in fünf Farben und 56 Karten: 42 Gebiete, 2 Joker und 12 Missionen.',
        'germany-2004':
          'Die Schachtel enthält einen Spielplan, fünf Würfel, Figuren in sechs Farben, einen goldenen Kavalleristen, 42 Gebietskarten, 2 Joker und 28 Missionen.',
        risiko:
          'Die Schachtel enthält einen Spielplan, sechs Würfel, Panzer und Fahnen in sechs Farben, 42 Gebietskarten, 2 Joker und die Missionskarten.',
      },
    ),
    margin:
      'Die aktuelle Ausgabe hat fünf Farben, und die von 2003/04 hat 28 Missionen und einen goldenen Kavalleristen.',
    detail: byBox('', {
      current: 'Zu jeder Farbe gehören 40 Infanterie-, 12 Kavallerie- und 8 Artilleriefiguren.',
    }),
    points: {
      dice: byBox('Ihr braucht fünf Würfel: drei für den Angreifer und zwei für den Verteidiger.', {
        risiko: 'Ihr braucht sechs Würfel: drei für den Angreifer und drei für den Verteidiger.',
      }),
      wilds: 'Es gibt zwei Joker und für jedes der 42 Gebiete eine Karte.',
    },
  },
  players: {
    question: 'Wie viele können mitspielen?',
    answer: ({ players: { least, most } }) =>
      `${capitalize(inWords(least))} bis ${inWords(most)} Personen können mitspielen.`,
    margin: 'Bei der aktuellen Ausgabe können höchstens fünf mitspielen.',
    points: {
      alone: 'Allein kannst du nicht spielen: Für einen einzelnen Spieler gibt es keine Regeln.',
      two: ({ players }) =>
        players.least <= 2
          ? 'Ihr könnt zu zweit spielen, dann besetzen neutrale Einheiten einen Teil des Spielplans.'
          : 'Zu zweit könnt ihr nicht spielen: Ihr müsst mindestens zu dritt sein.',
      six: ({ players }) =>
        players.most >= 6
          ? 'Ihr könnt zu sechst spielen, mehr geht aber nicht.'
          : 'Zu sechst könnt ihr nicht spielen, denn diese Ausgabe hat nur fünf Farben.',
      seven:
        'Mit sieben oder mehr könnt ihr nicht spielen: Für so viele gibt es weder Regeln noch Farben.',
    },
  },
  'game-length': {
    question: 'Wie lange dauert ein Spiel, und ab welchem Alter ist es?',
    answer: byBox(
      'Das Spiel ist ab 10 Jahren und läuft, bis jemand gewinnt, egal wie lange das dauert.',
      {
        'germany-2004': 'Das Spiel läuft, bis jemand gewinnt, egal wie lange das dauert.',
        risiko: 'Das Spiel ist ab 10 Jahren, und wer es kurz halten will, kann auf Zeit spielen.',
      },
    ),
    margin: 'Die Anleitung von 2003/04 nennt kein Alter.',
    detail: byBox(
      'Die Anleitung von 1993 nennt keine Spieldauer. Ihre kürzere Variante heißt Capital Risk.',
      {
        'germany-2004': '',
        risiko: '',
      },
    ),
    points: {
      rounds: ({ hasTimedEnding }) =>
        hasTimedEnding
          ? 'Es gibt kein Zeitlimit, außer ihr einigt euch vor Beginn auf das Spiel auf Zeit.'
          : 'Es gibt kein Zeitlimit und keine feste Zahl von Runden.',
    },
  },
  'starting-armies': {
    question: 'Mit wie vielen Einheiten beginnt jeder Spieler?',
    answer: ({ startingArmies }) =>
      `Jeder beginnt ${and(
        Object.entries(startingArmies).map(([players, armies], at) =>
          at === 0
            ? `bei ${inWords(Number(players))} Spielern mit ${armies} Einheiten`
            : `bei ${inWords(Number(players))} mit ${armies}`,
        ),
      )}.`,
    margin: 'In der Ausgabe von 2003/04 beginnt ihr zu zweit mit je 36.',
    points: {
      included:
        'Die Einheiten, die du in deine ersten Gebiete setzt, gehen von deinen Starteinheiten ab.',
      equal: 'Alle beginnen mit gleich vielen Einheiten, egal wer anfängt.',
    },
  },
  claiming: {
    question: 'Werden die Gebiete am Anfang gewählt oder ausgeteilt?',
    answer: ({ territories }) =>
      territories === 'claimed'
        ? 'Ihr setzt reihum je eine Einheit in ein freies Gebiet, bis alle 42 vergeben sind, und verteilt dann reihum den Rest einzeln auf eure eigenen.'
        : 'Alle 42 Gebiete werden ausgeteilt, und dann setzt ihr eure übrigen Einheiten in eure eigenen Gebiete, immer drei auf einmal.',
    detail: byBox(
      'Im Spiel mit Missionen und zu zweit werden die Gebiete stattdessen ausgeteilt.',
      {
        'germany-2004': 'Zu zweit werden die Gebiete stattdessen ausgeteilt.',
        risiko: '',
      },
    ),
    points: {
      pick: ({ territories }) =>
        territories === 'claimed'
          ? 'Im Standardspiel wählst du deine Startgebiete selbst, eins nach dem anderen, und sie werden nicht ausgeteilt.'
          : 'Du darfst deine Startgebiete nicht wählen: Sie werden mit den Karten ausgeteilt.',
      apart: 'Du darfst jedes freie Gebiet wählen, auch weit weg von deinen anderen.',
      'before-all-taken':
        'Eine zweite Einheit darfst du erst in ein Gebiet setzen, wenn alle 42 vergeben sind.',
      'all-at-once': ({ territories }) =>
        territories === 'claimed'
          ? 'Du darfst nicht alle Starteinheiten auf einmal setzen: Ihr setzt reihum je eine.'
          : 'Du darfst nicht alle Starteinheiten auf einmal setzen: Ihr setzt reihum je drei.',
      pile: 'Du darfst alle deine übrigen Starteinheiten in ein einziges deiner Gebiete setzen.',
      share: 'Im Standardspiel dürfen sich zwei Spieler kein Gebiet teilen.',
      claim:
        'Ein Gebiet wählen oder besetzen heißt, beim Spielaufbau die erste Einheit hineinzusetzen.',
      setup:
        'Beim Spielaufbau verteilt ihr vor dem ersten Zug alle 42 Gebiete und setzt die Starteinheiten.',
    },
    elsewhere: { dealt: 'Die Gebiete werden ausgeteilt.' },
  },
  dealing: {
    question: 'Wer bekommt die überzähligen Gebiete?',
    answer: ({ territories }) =>
      territories === 'claimed'
        ? 'Zu viert oder zu fünft gehen die 42 Gebiete nicht auf, also haben die ersten beiden, die wählen oder Karten bekommen, je eins mehr.'
        : 'Zu viert oder zu fünft gehen die 42 Gebiete nicht auf, also haben die ersten beiden links vom Geber je eins mehr.',
    points: {
      'left-empty':
        'Die letzten Gebiete dürfen nicht frei bleiben: Alle 42 werden vergeben, auch wenn es nicht aufgeht.',
      'made-up-for': 'Wer mit einem Gebiet weniger beginnt, bekommt dafür keinen Ausgleich.',
    },
  },
  deck: {
    question: 'Was passiert am Anfang mit den Karten?',
    answer: ({ goal }) =>
      goal === 'world'
        ? 'Nehmt die Missionen heraus, mischt die übrigen Karten und legt sie verdeckt neben den Spielplan.'
        : 'Teilt jedem verdeckt eine Mission aus, dann die Gebiete, und mischt danach die Gebietskarten mit den Jokern zu einem verdeckten Stapel.',
    detail: byBox('', {
      'germany-2004':
        'Stellt den goldenen Kavalleristen neben die 4 der Tauschtabelle auf dem Spielplan.',
    }),
    points: {
      'missions-out': ({ goal }) =>
        goal === 'world'
          ? 'Vor dem Mischen müsst ihr die Missionen aus dem Stapel nehmen.'
          : 'Ihr müsst die Missionskarten von den Gebietskarten getrennt halten.',
      'wilds-in':
        'Die zwei Joker gehören in den Stapel, von dem ihr zieht, beim Austeilen der Gebiete aber noch nicht.',
      'first-hand':
        'Du darfst nicht mit Gebietskarten auf der Hand beginnen: Ausgeteilte Karten kommen zurück in den Stapel.',
      deck: 'Der Stapel besteht aus den verdeckten Gebietskarten und Jokern, und du ziehst davon nach einer Eroberung.',
    },
  },
  'first-player': {
    question: 'Wer fängt an?',
    answer: ({ firstTurn }) =>
      ({
        'first-roll':
          'Wer mit einem Würfel am höchsten würfelt, wählt das erste Gebiet und macht auch den ersten Zug.',
        'second-roll':
          'Wer mit einem Würfel am höchsten würfelt, wählt das erste Gebiet, und um den ersten Zug würfeln alle noch einmal.',
        'ties-rolled-again':
          'Wer mit einem Würfel am höchsten würfelt, teilt die Karten aus und macht den ersten Zug.',
      })[firstTurn],
    margin: 'In der Ausgabe von 2003/04 würfeln alle noch einmal um den ersten Zug.',
    points: {
      left: 'Gespielt wird im Uhrzeigersinn, als Nächstes ist also dran, wer links sitzt.',
      'roll-again': ({ firstTurn }) =>
        firstTurn === 'second-roll'
          ? 'Nach dem Aufbau würfeln alle noch einmal darum, wer den ersten Zug macht.'
          : 'Wer beim Aufbau angefangen hat, macht auch den ersten Zug, und niemand würfelt noch einmal.',
      tied: 'Haben am Anfang mehrere den höchsten Wurf, würfeln sie noch einmal.',
    },
  },
  'two-players': {
    question: 'Wie geht das Spiel zu zweit?',
    answer({ twoPlayers, startingArmies }) {
      if (!twoPlayers) {
        return 'Ein Spiel zu zweit gibt es nicht: Ihr müsst mindestens zu dritt sein.';
      }
      return twoPlayers.neutrals === 1
        ? `Jeder bekommt ${startingArmies[2]} Einheiten und ${twoPlayers.territories} ausgeteilte Gebiete, und der Rest gehört einer neutralen Farbe.`
        : `Jeder bekommt ${startingArmies[2]} Einheiten und ${twoPlayers.territories} ausgeteilte Gebiete, und der Rest gehört ${inWords(twoPlayers.neutrals)} neutralen Farben.`;
    },
    inBrief: ({ twoPlayers, startingArmies }) =>
      twoPlayers?.neutrals === 1
        ? `Je ${startingArmies[2]} Einheiten, dazu eine neutrale Farbe`
        : `Je ${startingArmies[2]} Einheiten, dazu ${inWords(twoPlayers?.neutrals ?? 0)} neutrale Farben`,
    detail: byBox(
      'Auch die neutrale Farbe bekommt 40 Einheiten. Abwechselnd setzt jeder zwei eigene Einheiten und eine neutrale.',
      {
        'germany-2004':
          'Jede neutrale Farbe bekommt 6 Gebiete und 24 Einheiten. Abwechselnd setzt jeder drei eigene Einheiten und eine von jeder neutralen Farbe. Die Anleitung kennt auch eine Variante, in der die Neutralen zu Verbündeten werden.',
        risiko: '',
      },
    ),
    points: {
      'attack-them': 'Du darfst ein neutrales Gebiet angreifen wie jedes andere.',
      'they-attack': byBox(
        'Neutrale Einheiten dürfen weder angreifen noch ziehen: Sie verteidigen sich nur.',
        {
          'germany-2004':
            'Außer in der Variante mit Verbündeten dürfen neutrale Einheiten weder angreifen noch ziehen.',
        },
      ),
      'they-grow': byBox(
        'Sobald das Spiel begonnen hat, bekommen die Neutralen keine neuen Einheiten mehr.',
        {
          'germany-2004':
            'Außer in der Variante mit Verbündeten bekommen neutrale Farben nach dem Aufbau keine neuen Einheiten.',
        },
      ),
      'who-rolls': 'Greifst du ein neutrales Gebiet an, würfelt dein Mitspieler für die Neutralen.',
      'win-without':
        'Du kannst gewinnen, ohne die Neutralen zu besiegen, indem du alle Gebiete deines Mitspielers eroberst.',
      neutral:
        'Neutrale Einheiten gehören im Spiel zu zweit keinem der Spieler und verteidigen sich normalerweise nur.',
    },
  },
  teams: {
    question: 'Kann man in Teams spielen?',
    answer: byBox('Teams gibt es nicht: Jeder spielt für sich.', {
      'germany-2004':
        'Vier bis sechs Spieler können zwei Teams bilden, die abwechselnd sitzen, und das Team, das zuerst einen Gegner vollständig besiegt, gewinnt.',
    }),
    margin: 'Nur die Ausgabe von 2003/04 hat ein Teamspiel, für vier bis sechs Spieler.',
    points: {
      'win-together': 'Zwei Spieler können nicht gemeinsam gewinnen: Es gibt nur einen Sieger.',
      'attack-teammate': 'Im Teamspiel darfst du niemanden aus deinem Team angreifen.',
      'share-territory':
        'Im Teamspiel dürfen Spieler eines Teams Einheiten im selben Gebiet haben.',
    },
  },
};

function inFewLines({ territories, leastReinforcement, tiesGoTo }: InForce): string {
  return [
    territories === 'claimed'
      ? 'Zum Aufbau wählt ihr reihum Gebiete und setzt dann eure übrigen Starteinheiten in eure eigenen.'
      : 'Zum Aufbau teilt ihr die Gebiete aus und setzt dann eure übrigen Starteinheiten in eure eigenen.',
    leastReinforcement > 0
      ? `Dein Zug beginnt mit neuen Einheiten: Du bekommst eine für je drei Gebiete, mindestens aber ${inWords(leastReinforcement)}, und weitere für ganze Kontinente.`
      : 'Dein Zug beginnt mit neuen Einheiten: Du bekommst eine für je drei Gebiete und weitere für ganze Kontinente.',
    `Dann greifst du an, wenn du willst. Der höchste Würfel trifft auf den höchsten, und bei Gleichstand gewinnt ${ROLES[tiesGoTo]}.`,
    'Danach darfst du einmal Truppen zwischen deinen eigenen Gebieten bewegen, wenn du willst.',
    'Für einen Zug mit Eroberung gibt es eine Karte, und einen Satz aus drei Karten tauschst du gegen Einheiten ein.',
  ].join('\n');
}
