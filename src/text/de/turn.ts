import { setsTraded } from './questions.js';
import type { Way } from '../../rules/edition.js';
import { armies, inWords, number, plural } from './wording.js';
import { capitalize } from '../formats.js';
import type { BoxRules } from '../../rules/box.js';
import type { PaidSet } from '../../rules/cards.js';
import { TERRITORIES } from '../../rules/map.js';
import type { Losses } from '../../rules/side.js';
import { SET_NAMES } from './rulings/cards.js';
import { ordinal, territoryCount } from './tools.js';

/** A number of armies, with the noun left out. */
const soMany = (count: number) => plural(count, 'eine', inWords(count));

export const REACH = {
  neighbor: 'Die Einheiten dürfen nur in ein angrenzendes Gebiet ziehen.',
  chain: 'Die Einheiten dürfen durch eine beliebige Kette eigener Gebiete ziehen.',
};

export const turnText = {
  partsLabel: 'Die Teile eines Zugs',
  parts: { armies: 'Einheiten', attack: 'Angriff', fortify: 'Bewegen', card: 'Karte' },
  onTo: { attack: 'Weiter zum Angriff', fortify: 'Weiter zum Bewegen', card: 'Weiter zur Karte' },
  nextTurn: 'Nächster Zug',
  rule: 'Regel lesen',
  hasWon: 'Ich habe gewonnen',
  newGame: 'Neues Spiel',
};

export const newArmiesText = {
  howMany: 'Wie viele Gebiete hast du?',
  howManyNext: 'Nächster Spieler: Wie viele Gebiete hast du?',
  howToCount:
    'Zähle jedes Gebiet, in dem deine Einheiten stehen. Ein Kontinent besteht aus allen Gebieten einer Farbe auf dem Spielplan.',
  whichBox: 'Dieser Bonus hängt von deiner Ausgabe ab.',
  whichCards: 'Aus welchen Karten besteht der Satz?',
  trade: (value: number | undefined) =>
    value ? `Satz für ${armies(value)} eintauschen` : 'Kartensatz eintauschen',
  nth: (nth: number) => `${ordinal(nth)} Satz`,
  correct: (nth: number) => `${ordinal(nth)} Satz des Spiels. Zählung korrigieren`,
  setsBefore: 'Sätze aus früheren Zügen',
  kind: (kind: PaidSet, value: number) => `${capitalize(SET_NAMES[kind])}\u00a0+${value}`,
  traded: (value: number | null) =>
    value === null
      ? 'Satz unbekannter Karten eingetauscht'
      : `Satz für ${number(value)} eingetauscht`,
  takeBack: (trade: string) => `${trade}. Zurücknehmen`,
  ownCard: (cards: number, each: number) =>
    cards > 1
      ? `${cards} Karten zeigen meine Gebiete +${cards * each}`
      : `Eine Karte zeigt mein Gebiet +${each}`,
  place: (mustTradeAt: number | null) =>
    mustTradeAt
      ? `Setze die Einheiten in deine Gebiete. Ein Satz sind drei gleiche Karten oder eine von jeder Sorte. Mit ${inWords(mustTradeAt)} Karten musst du einen eintauschen.`
      : 'Setze die Einheiten in deine Gebiete. Ein Satz sind drei gleiche Karten, eine von jeder Sorte oder zwei gleiche mit einem Joker.',
  placeTraded: 'Setze die Einheiten in deine Gebiete und leg die eingetauschten Karten beiseite.',
  placeBonus: ({ armies: each, placed }: NonNullable<BoxRules['ownCard']>) =>
    placed === 'there'
      ? `Setze ${soMany(each)} in das Gebiet auf der Karte und den Rest in beliebige eigene Gebiete.`
      : 'Setze die Einheiten in deine Gebiete. Tippe noch einmal, wenn eine weitere Karte eines davon zeigt.',
  trackDecides: 'Was spätere Sätze wert sind, bestimmt die Tauschtabelle auf deinem Spielplan.',
  underWay:
    'Das sind die Einheiten dieses Zugs. Für den nächsten Spieler tippe auf „Karte“ und dann auf „Nächster Zug“.',
  fromCount: (sets: number) => `Laut der Zählung unter „Zug“ ${setsTraded(sets)}.`,
};

export const attackText = {
  heading: 'Greif an, wenn du willst.',
  how: 'Greif aus einem Gebiet mit mindestens 2 Einheiten an, über eine Grenze oder eine Linie übers Meer. Schlägst du den letzten Verteidiger, ist sein Gebiet erobert.',
  neutrals: 'Du darfst auch eine neutrale Farbe angreifen. Für sie würfelt der andere Spieler.',
  toBattle: (isUnderWay: boolean): string => (isUnderWay ? 'Zurück zum Kampf' : 'Kampf beginnen'),
  taken: 'Eroberte Gebiete',
  lost: 'Deine Verluste',
  killed: 'Verluste der Gegner',
  knockedOut: 'Letztes Gebiet eines Spielers erobert',
  takeCards: 'Nimm alle seine Karten.',
  back: 'Zurück zum Angriff',
  placeNow: (value: number, isFurther: boolean) =>
    `Setze jetzt ${isFurther ? 'noch ' : ''}${armies(value)} und kämpfe weiter.`,
  lateBonus: (each: number) =>
    `Zeigt eine der Karten ein Gebiet von dir, setze ${soMany(each)} zusätzlich dorthin.`,
};

export const fortifyText = {
  heading: 'Du darfst einmal Truppen bewegen.',
  how: 'Zieh Einheiten aus einem deiner Gebiete in genau ein anderes und lass mindestens eine zurück.',
  depends: 'Wie weit sie ziehen dürfen, hängt von der Ausgabe ab. Wähle also deine aus.',
};

export const cardText = {
  heading: {
    earned: 'Zieh eine Karte.',
    none: 'In diesem Zug bekommst du keine Karte.',
    unknown: 'Zieh eine Karte, wenn du ein Gebiet erobert hast.',
  },
  why: {
    earned: 'Es gibt nur eine Karte, egal wie viele Gebiete du erobert hast. Zeig sie niemandem.',
    none: 'Eine Karte gibt es nur nach einer Eroberung.',
    unknown: 'Es gibt nur eine Karte, egal wie viele Gebiete es waren.',
  },
  totals: (captures: number, { attacker }: Losses) =>
    `Du hast ${territoryCount(captures)} erobert und ${armies(attacker)} verloren.`,
  captured: 'Ich habe ein Gebiet erobert',
  nextSet: (value: number, isBorrowed: boolean) =>
    isBorrowed
      ? `Nach der Regel von 1993 bringt der nächste Satz ${armies(value)}, aber es gilt die Tauschtabelle auf deinem Spielplan.`
      : `Der nächste Satz aus drei Karten bringt ${armies(value)}.`,
};

export const winText = {
  question: 'Wie hast du gewonnen?',
  by: (way: Way, { goal, missionsEach }: BoxRules) =>
    ({
      world: `Mir gehören alle ${TERRITORIES.length} Gebiete`,
      two: 'Wir spielen zu zweit, und ich habe den anderen besiegt',
      missions:
        goal === 'objective' || missionsEach === 1
          ? 'Meine geheime Mission ist erfüllt'
          : `Ich habe alle meine ${inWords(missionsEach)} Missionen erfüllt`,
    })[way],
  notYet: 'Noch kein Sieger',
  finish: 'Spiel beenden',
  heading: 'Du hast gewonnen!',
  how: {
    world: `Alle ${TERRITORIES.length} Gebiete gehören dir.`,
    two: 'Der andere Spieler hat kein Gebiet mehr.',
    missions: 'Zeig den anderen deine Karte, dann ist das Spiel vorbei.',
  },
};
