import type { WINNING } from '../../../rulebook/winning.js';
import { inWords } from '../wording.js';
import { byBox, type WordsFor } from '../../ruling-words.js';

const CARD_DECIDES = 'Es gilt, was auf deiner Karte steht, denn die Anleitung sagt dazu nichts.';
const DESTROYED_BY_ANOTHER =
  'Vernichtet ein anderer Spieler deine Zielfarbe, entscheidet deine Missionskarte: Die Anleitung sagt dazu nichts.';
const COLOR_UNUSED =
  'Spielt niemand deine Zielfarbe, entscheidet deine Missionskarte: Die Anleitung sagt dazu nichts.';
const unlessLeftToCard = (rule: string) =>
  byBox(rule, { 'germany-2004': CARD_DECIDES, risiko: CARD_DECIDES });
const NO_CAPITALS =
  'Capital Risk gehört nicht zu dieser Ausgabe, in der es keine Hauptquartiere gibt.';

export const winning: WordsFor<typeof WINNING> = {
  winning: {
    question: 'Wie gewinnt man?',
    answer: ({ goal }) =>
      goal === 'world'
        ? 'Du gewinnst, wenn dir alle 42 Gebiete gehören.'
        : 'Du gewinnst, wenn du deine geheime Mission erfüllst, bevor ein anderer seine erfüllt.',
    detail: byBox(
      'Das Spiel mit Missionen, Capital Risk und das Spiel zu zweit haben eigene Siegbedingungen.',
      {
        current: 'Spielt ihr mit Missionen, gewinnst du stattdessen, indem du deine erfüllst.',
        'germany-2004':
          'Das Spiel mit Missionen, das Teamspiel und das Spiel zu zweit haben eigene Siegbedingungen.',
        risiko: '',
      },
    ),
    points: {
      'whole-world': ({ goal }) =>
        goal === 'world'
          ? 'Im Standardspiel musst du alle anderen Spieler besiegen, um zu gewinnen.'
          : 'Für den Sieg musst du nicht die Welt erobern: Es genügt, deine Mission zu erfüllen.',
      'most-territories': ({ hasTimedEnding }) =>
        hasTimedEnding
          ? 'Die meisten Gebiete allein reichen nicht zum Sieg: Selbst im Spiel auf Zeit zählen ihre Punkte.'
          : 'Die meisten Gebiete oder Kontinente allein reichen nicht zum Sieg.',
    },
    elsewhere: { objective: 'Es gewinnt, wer seine geheime Mission erfüllt.' },
  },
  'ending-early': {
    question: 'Was ist, wenn ihr früher aufhören müsst oder jemand geht?',
    answer: ({ hasTimedEnding }) =>
      hasTimedEnding
        ? 'Im optionalen Spiel auf Zeit wird die Runde zu Ende gespielt, und es gewinnt, wessen Gebiete die meisten Punkte wert sind.'
        : 'Wollt ihr früher aufhören, spielt die Runde zu Ende, und wer dann die meisten Gebiete hat, gewinnt.',
    points: {
      'out-of-time': ({ hasTimedEnding }) =>
        hasTimedEnding
          ? 'Habt ihr ein Zeitlimit vereinbart, spielt die Runde zu Ende und zählt die Punkte eurer Gebiete zusammen.'
          : 'Geht euch die Zeit aus, spielt die Runde zu Ende, und wer die meisten Gebiete hat, gewinnt.',
      leaver:
        'Steigt ein Spieler aus, bleiben seine Einheiten auf dem Spielplan und verteidigen sich nur.',
      'hand-over':
        'Wer aussteigt, darf seine Gebiete oder Karten keinem anderen Spieler überlassen.',
    },
  },
  missions: {
    question: 'Wie geht das Spiel mit geheimen Missionen?',
    answer({ missionsEach, goal }) {
      if (goal === 'objective') {
        return 'In jedem Spiel bekommt jeder eine geheime Mission, und wer seine zuerst erfüllt, gewinnt.';
      }
      return missionsEach === 1
        ? 'Im Spiel mit Missionen bekommt jeder eine geheime Mission, und wer seine zuerst erfüllt und vorzeigt, gewinnt.'
        : `Im Spiel mit Missionen bekommt jeder ${inWords(missionsEach)} geheime Missionen, und wer zuerst alle seine erfüllt, gewinnt.`;
    },
    margin: 'In der Ausgabe von 2003/04 bekommt jeder vier und muss sie alle erfüllen.',
    detail: byBox('Ihr müsst dafür mindestens zu dritt sein, und die Gebiete werden ausgeteilt.', {
      'germany-2004': 'Auch wer alle 42 Gebiete besitzt, gewinnt.',
      risiko: '',
    }),
    points: {
      secret: ({ missionsEach }) =>
        missionsEach === 1
          ? 'Du hältst deine Mission vor den anderen geheim, solange du daran arbeitest.'
          : 'Du hältst deine Missionen geheim, bis drei erfüllt sind, und musst dann die letzte zeigen.',
      swap: 'Du darfst deine Mission nicht gegen eine andere tauschen, egal wie schwer sie wird.',
      inherit: 'Du darfst die Mission eines Spielers, den du besiegst, nicht übernehmen.',
      mission:
        'Eine Mission, auch Auftrag oder Ziel genannt, ist eine geheime Karte mit deiner Aufgabe für den Sieg.',
    },
  },
  'mission-done': {
    question: 'Wann ist eine Mission erfüllt?',
    answer({ missionsEach, goal }) {
      if (goal === 'objective') {
        return 'Du gewinnst in dem Moment, in dem du deine Mission erfüllst.';
      }
      return missionsEach === 1
        ? 'Eine Mission bringt den Sieg, sobald sie erfüllt ist und ihre Karte vorgezeigt wird.'
        : `Eine erfüllte Mission meldest du, indem du ihre Karte vorzeigst, höchstens eine pro Zug, und für den Sieg brauchst du alle ${inWords(missionsEach)}.`;
    },
    margin: 'In der Ausgabe von 2003/04 brauchst du vier und meldest höchstens eine pro Zug.',
    detail: byBox('Was zählt, bestimmt der Wortlaut der Karte.', {
      'germany-2004':
        'Was zählt, bestimmt der Wortlaut der Karte. Eine einmal erfüllte Mission bleibt erfüllt.',
    }),
    points: {
      'at-once':
        'Du gewinnst, sobald deine Mission erfüllt ist, und musst das nicht erst eine Runde lang halten.',
      show: 'Du musst deine Missionskarte vorzeigen, um zu beweisen, dass du sie erfüllt hast.',
      'by-fortifying':
        'Du kannst eine Mission nicht nur durch Angriffe erfüllen, sondern auch durch Setzen oder Bewegen von Einheiten.',
      'out-of-turn':
        'Du kannst auch im Zug eines anderen Spielers gewinnen, wenn durch seinen Zug deine Mission erfüllt wird.',
    },
    elsewhere: {
      twoAtOnce:
        'Werden zwei gleichzeitig erfüllt, gewinnt der Spieler, der die Eroberung gemacht hat.',
    },
  },
  'mission-list': {
    question: 'Welche Missionen gibt es?',
    answer: ({ missionCards }) =>
      missionCards
        ? `Es gibt ${missionCards} Missionen, und jede steht auf einer eigenen Karte.`
        : 'Jede Mission steht auf einer eigenen Karte.',
    margin: 'In der Ausgabe von 2003/04 sind es 28.',
    detail: 'Die Anleitung zählt sie nicht auf.',
    points: {
      'look-at-the-rest':
        'Niemand darf sich die nicht ausgeteilten Missionen ansehen: Sie kommen unbesehen zurück in die Schachtel.',
      wording: 'Was deine Mission verlangt, bestimmt der Text auf deiner Karte.',
    },
    elsewhere: {
      fourteen:
        'Es gibt 14. Besitze Nordamerika und dazu entweder Afrika oder Australien. Besitze Asien und dazu entweder Südamerika oder Afrika. Besitze Europa, dazu entweder Südamerika oder Australien und außerdem einen beliebigen dritten Kontinent. Besitze 24 Gebiete, oder 18 mit je zwei Einheiten. Oder vernichte eine Farbe: Für jede der sechs gibt es eine Mission.',
    },
  },
  'mission-colors': {
    question: 'Was gilt bei der Mission, eine Farbe zu vernichten?',
    answer: unlessLeftToCard(
      'Die Mission, eine Farbe zu vernichten, ist auch dann erfüllt, wenn jemand anderes die Farbe vernichtet.',
    ),
    margin: 'Die Anleitung von 2003/04 überlässt das der Karte.',
    detail: byBox('Steht auf deiner Karte etwas anderes, gilt die Karte.', {
      'germany-2004': '',
      risiko: '',
    }),
    points: {
      'by-another': byBox(
        'Deine Mission, eine Farbe zu vernichten, ist auch erfüllt, wenn ein anderer Spieler deren letzte Einheit schlägt.',
        {
          'germany-2004': DESTROYED_BY_ANOTHER,
          risiko: DESTROYED_BY_ANOTHER,
        },
      ),
      'unused-color': byBox(
        'Missionen gegen Farben, die niemand spielt, werden vor dem Austeilen aussortiert.',
        {
          'germany-2004': COLOR_UNUSED,
          risiko: COLOR_UNUSED,
        },
      ),
      'own-color':
        'Ziehst du deine eigene Farbe, gilt, was auf der Karte steht, und sagt sie dazu nichts, musst du 24 Gebiete besitzen.',
    },
    elsewhere: { ownColor: 'Wer die eigene Farbe zieht, muss 24 Gebiete besitzen.' },
  },
  'capital-risk': {
    question: 'Wie funktioniert Capital Risk?',
    answer: byBox(
      'Bei Capital Risk wählt jeder ein Hauptquartier, und du gewinnst, wenn du alle anderen eroberst und dabei dein eigenes hältst.',
      {
        'germany-2004': NO_CAPITALS,
        risiko: NO_CAPITALS,
      },
    ),
    margin: 'In der Ausgabe von 2003/04 gibt es diese Variante nicht.',
    detail: byBox(
      'Wenn alle einverstanden sind, genügen zu viert zwei beliebige fremde Hauptquartiere und bei mehr Spielern drei.',
      {
        'germany-2004': '',
        risiko: '',
      },
    ),
    points: {
      'play-on':
        'Auch ohne dein Hauptquartier darfst du weiterspielen: Durch seinen Verlust scheidest du nicht aus.',
      'win-without': 'Du kannst nur gewinnen, wenn dir dein eigenes Hauptquartier gehört.',
      bonus:
        'Im Brettspiel bekommt ein Hauptquartier weder zusätzliche Würfel noch zusätzliche Einheiten.',
      'in-a-set': 'Die Karte eines Hauptquartiers darfst du nicht in einem Kartensatz eintauschen.',
      headquarters:
        'Ein Hauptquartier, auch Hauptstadt genannt, ist das eigene Gebiet, das du bei Capital Risk auswählst und beschützen musst.',
    },
    elsewhere: {
      threeDice:
        'Hauptstädte verteidigen sich mit drei Würfeln. Diesen Sonderkampf kannst du unter „Kampf“ auswählen.',
    },
  },
  alliances: {
    question: 'Sind Bündnisse und Absprachen erlaubt?',
    answer:
      'Nichts hindert dich an einer Absprache, und nichts zwingt jemanden, sich daran zu halten.',
    points: {
      make: 'Du darfst ein Bündnis oder einen Waffenstillstand schließen und so offen reden, wie du willst.',
      break:
        'Du darfst jederzeit straflos eine Absprache brechen oder einen Verbündeten angreifen.',
      'give-cards':
        'Du darfst Karten weder verschenken noch verleihen noch mit anderen Spielern tauschen.',
      'give-armies':
        'Du darfst anderen Spielern keine Einheiten oder Gebiete schenken oder leihen.',
      alliance:
        'Ein Bündnis ist ein Versprechen, einander zu helfen oder zu verschonen, und keine Regel setzt es durch.',
    },
    elsewhere: { welcome: 'Absprachen und Verhandlungen am Tisch sind erwünscht.' },
  },
  forgotten: {
    question: 'Was ist, wenn du deine Karte oder deine Einheiten vergisst?',
    answer:
      'Nimm dir, was du vergessen hast, solange der nächste Spieler noch nicht gewürfelt hat.',
    points: {
      card: 'Für eine vergessene Karte ist es erst zu spät, wenn der nächste Spieler gewürfelt hat.',
      armies:
        'Vergessene Einheiten darfst du nach deinen Angriffen noch setzen, aber nur, bis der nächste Spieler gewürfelt hat.',
      fortifying:
        'Eine vergessene Truppenbewegung darfst du nachholen, aber nur, bis der nächste Spieler gewürfelt hat.',
      'take-back':
        'Gerade gesetzte Einheiten darfst du noch umsetzen, aber nur, bis du für deinen ersten Angriff würfelst.',
      'house-rule':
        'Eine Hausregel vereinbart ihr selbst, wenn die Anleitung nichts sagt oder ihr lieber anders spielt.',
    },
  },
};
