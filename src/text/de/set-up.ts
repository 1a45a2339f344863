import { BOX_TEXT } from './boxes.js';
import {
  type SetUpStep,
  type SetUpAnswers,
  territoriesOfNeutral,
} from '../../rulebook/set-up-steps.js';
import { inWords, quoted } from './wording.js';
import { capitalize } from '../formats.js';
import { type BoxRules, rulesOf } from '../../rules/box.js';
import { type BoxId } from '../../rules/edition.js';
import { TERRITORIES } from '../../rules/map.js';

export const setUpText = {
  close: 'Aufbau verlassen',
  position: (at: number, count: number) => `${at} von ${count}`,
  howMany: 'Wie viele spielen mit?',
  whichBox: 'Welche Ausgabe habt ihr?',
  missions: 'Mit geheimen Missionen spielen',
  missionsHint: 'Fürs erste Spiel raten wir euch, sie wegzulassen.',
  needsAnswers: 'Wählt aus, wie viele mitspielen und welche Ausgabe ihr habt.',
  noGameFor(box: BoxId, players: number) {
    const { least, most } = rulesOf(box).players;
    return players > most
      ? `${capitalize(BOX_TEXT[box].called)} hat nur ${inWords(most)} Farben, also können höchstens ${inWords(most)} mitspielen.`
      : `${capitalize(BOX_TEXT[box].called)} hat keine Regeln für ${inWords(players)} Spieler. Ihr müsst mindestens ${inWords(least)} sein.`;
  },
  notPlayers: (typed: number | string) =>
    `Risiko ist für zwei bis sechs Spieler, ${quoted(typed)} geht also nicht.`,
  next: 'Nächster Schritt',
  /** Beside `next`. Not "Zurück", which is Undo's label. */
  back: 'Voriger',
  start: 'Ersten Zug beginnen',
  replaces: 'Das ersetzt das laufende Spiel. Ihr könnt es danach mit „Zurück“ wiederherstellen.',
  armiesEach: (players: number) => `Einheiten für jeden, bei ${inWords(players)} Spielern`,
  highest: 'höchster',
};

/** What to do, and what else it helps to know. */
type Told = readonly [task: string, more: string];

const STEPS: Readonly<Record<SetUpStep, (table: SetUpAnswers, rules: BoxRules) => Told>> = {
  armies({ way, players }, { startingArmies, twoPlayers, pieces }) {
    const task = `Jeder wählt eine Farbe und zählt ${startingArmies[players]} Einheiten ab.`;
    const worth =
      'flag' in pieces
        ? 'Ein Panzer zählt als 1 Einheit, eine Fahne als 10. Fangt mit Panzern an.'
        : 'Ein Soldat (Infanterie) zählt als 1 Einheit, ein Reiter (Kavallerie) als 5 und eine Kanone (Artillerie) als 10. Fangt mit Soldaten an.';
    if (way !== 'two' || !twoPlayers) return [task, worth];
    return [
      task,
      twoPlayers.neutrals === 1
        ? `Zählt auch ${twoPlayers.neutralArmies} in einer dritten Farbe ab. Sie ist neutral und verteidigt nur. ${worth}`
        : `Zählt auch von jeder anderen Farbe ${twoPlayers.neutralArmies} ab. Diese Farben sind neutral und verteidigen nur. ${worth}`,
    ];
  },

  roll: (_, { firstTurn }) => [
    'Jeder wirft einen Würfel, und der höchste Wurf ist zuerst dran.',
    firstTurn === 'ties-rolled-again'
      ? 'Haben mehrere den höchsten Wurf, würfeln sie noch einmal. Wer anfängt, teilt auch die Karten aus, und es geht im Uhrzeigersinn weiter.'
      : 'Es geht im Uhrzeigersinn weiter. Haben mehrere den höchsten Wurf, schlagen wir vor, dass sie noch einmal würfeln.',
  ],

  missions(_, { goal, missionsEach }) {
    if (goal === 'objective') {
      return [
        'Mischt die Missionskarten und gebt jedem Spieler eine.',
        'Jeder hält seine geheim: Auf ihr steht, wie er gewinnt. Die übrigen kommen zurück in die Schachtel.',
      ];
    }
    return missionsEach === 1
      ? [
          'Mischt die Missionskarten und gebt jedem Spieler eine.',
          'Sortiert vorher alle aus, die eine Farbe nennen, mit der niemand spielt. Haltet eure geheim und legt die übrigen unbesehen zurück in die Schachtel.',
        ]
      : [
          `Sortiert die Missionen nach ihrer Rückseite in ${inWords(missionsEach)} Stapel. Jeder zieht von jedem Stapel eine.`,
          'Mischt vorher jeden Stapel. Haltet eure Missionen geheim und legt die übrigen unbesehen zurück in die Schachtel.',
        ];
  },

  claim: () => [
    'Setzt reihum je eine Einheit in ein freies Gebiet.',
    `Ein Gebiet ist eine Fläche mit eigenem Namen auf dem Spielplan. Macht weiter, bis alle ${TERRITORIES.length} besetzt sind.`,
  ],

  deal({ way, players }, { twoPlayers }) {
    const task =
      'Teilt die Gebietskarten aus. Jeder setzt in jedes Gebiet, das er bekommt, eine Einheit.';
    if (way === 'two' && twoPlayers) {
      const { territories, neutrals } = twoPlayers;
      const each = territoriesOfNeutral(twoPlayers);
      return [
        task,
        `Lasst die Missionen weg und auch die beiden Joker, die kein Gebiet zeigen. Jeder von euch bekommt ${territories} Gebiete. ${neutrals === 1 ? 'Die' : 'Jede'} neutrale Farbe bekommt ${each}, und in jedes davon kommt eine ihrer Einheiten.`,
      ];
    }
    return [
      task,
      TERRITORIES.length % players === 0
        ? 'Lasst die beiden Joker weg, die kein Gebiet zeigen. Mischt und fangt links vom Geber an.'
        : 'Lasst die beiden Joker weg, die kein Gebiet zeigen. Mischt und fangt links vom Geber an. Zwei von euch bekommen eine Karte mehr.',
    ];
  },

  place({ way }, { territories, twoPlayers }) {
    const more = 'Macht weiter, bis alle abgezählten Einheiten auf dem Spielplan stehen.';
    if (way === 'two' && twoPlayers) {
      return [
        `Setzt abwechselnd je ${inWords(twoPlayers.placed)} Einheiten in eure eigenen Gebiete.`,
        twoPlayers.neutrals === 1
          ? `Setzt jedes Mal auch eine neutrale Einheit in ein neutrales Gebiet. ${more}`
          : `Setzt jedes Mal auch von jeder neutralen Farbe eine Einheit in ein Gebiet dieser Farbe. ${more}`,
      ];
    }
    return [
      territories === 'dealt'
        ? 'Setzt reihum je drei Einheiten in eure eigenen Gebiete.'
        : 'Setzt reihum je eine Einheit in ein eigenes Gebiet.',
      `${more} In einem Gebiet dürfen beliebig viele stehen.`,
    ];
  },

  deck({ way }, { territories, missionsEach }) {
    const wereDealt =
      way === 'two' || territories === 'dealt' || (way === 'missions' && missionsEach === 1);
    const task = wereDealt
      ? 'Sammelt die Gebietskarten ein, mischt die beiden Joker darunter und legt den Stapel verdeckt hin.'
      : way === 'world'
        ? 'Sortiert die Missionskarten aus, mischt den Rest und legt den Stapel verdeckt hin.'
        : 'Mischt die Gebietskarten mit den beiden Jokern und legt den Stapel verdeckt hin.';
    return [
      task,
      way === 'world'
        ? 'Eine Missionskarte beschreibt eine Aufgabe und zeigt kein Gebiet. Am Anfang hat niemand Karten: Ihr verdient sie euch durch Eroberungen.'
        : 'Am Anfang hat niemand eine dieser Karten. Ihr verdient sie euch, indem ihr Gebiete erobert.',
    ];
  },

  track: () => [
    'Stellt den goldenen Kavalleristen neben die 4 der Tauschtabelle auf dem Spielplan.',
    'Er zeigt, wie viele Einheiten der nächste Kartensatz bringt, und rückt bei jedem Eintauschen weiter.',
  ],

  'roll-again': () => [
    'Jeder wirft noch einmal einen Würfel.',
    'Wer am höchsten würfelt, macht den ersten Zug. Dann geht es im Uhrzeigersinn weiter.',
  ],

  play({ way }, { goal, missionsEach, firstTurn }) {
    const goals = {
      world: `Wer alle ${TERRITORIES.length} Gebiete erobert, gewinnt.`,
      two: 'Wer alle Gebiete des anderen Spielers erobert, gewinnt.',
      missions:
        goal === 'objective' || missionsEach === 1
          ? 'Wer zuerst seine geheime Mission erfüllt, gewinnt.'
          : `Wer zuerst alle seine ${inWords(missionsEach)} Missionen erfüllt, gewinnt.`,
    };
    return [
      goals[way],
      firstTurn === 'second-roll'
        ? 'Wer den letzten Wurf gewonnen hat, fängt an. Wir führen euch durch jeden Zug.'
        : 'Wer am höchsten gewürfelt hat, fängt an. Wir führen euch durch jeden Zug.',
    ];
  },
};

export function tellStep(step: SetUpStep, table: SetUpAnswers): Told {
  return STEPS[step](table, rulesOf(table.box));
}
