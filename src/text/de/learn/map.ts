import { REACH } from '../turn.js';
import { CARD_NAMES, placeName } from '../names.js';
import { and, armies, counted, inWords, plural } from '../wording.js';
import { type BoxRules, rulesOf } from '../../../rules/box.js';
import { type BoxId } from '../../../rules/edition.js';
import { holdsContinent, moveInRangeOn, territoriesHeld } from '../../../tutor/map/moves.js';
import type { Land, Move, Play, Route } from '../../../tutor/map/play.js';
import { capitalize } from '../../formats.js';
import { CONTINENTS } from '../../../rules/map.js';
import { reinforcements } from '../../../rules/reinforcements.js';
import type { MapChapter } from '../../../tutor/map/lessons.js';
import { territoryCount } from '../tools.js';

const BONUS = CONTINENTS['South America'].armies;

const SET_RULE = 'Drei gleiche Karten ergeben einen Kartensatz, eine von jeder Sorte ebenso.';

const newArmies = (count: number) => counted(count, 'neue Einheit', 'neue Einheiten');
const fallen = ({ battle }: Play) => (battle ? placeName(battle.to) : 'das Gebiet');
const tellCaptures = ({ captures }: Play) =>
  `Du hast in diesem Zug ${captures === 0 ? 'nichts' : territoryCount(captures)} erobert.`;

/** Each chapter's title, and what to remember of it. */
export const MAP_CHAPTER_TEXT: Readonly<
  Record<MapChapter, { title: string; takeaway: (rules: BoxRules) => string }>
> = {
  'the-goal': {
    title: 'Das Ziel',
    takeaway: ({ goal }) =>
      goal === 'world'
        ? 'Ihr teilt die Gebiete unter euch auf und kämpft dann um die ganze Welt.'
        : 'Die Gebiete werden ausgeteilt, und wer zuerst seine geheime Mission erfüllt, gewinnt.',
  },
  'new-armies': {
    title: 'Neue Einheiten',
    takeaway: ({ leastReinforcement }) =>
      leastReinforcement > 0
        ? `Du bekommst eine Einheit für je drei Gebiete, aber mindestens ${inWords(leastReinforcement)}, und weitere für einen ganzen Kontinent.`
        : 'Du bekommst eine Einheit für je drei Gebiete und weitere für einen ganzen Kontinent.',
  },
  'an-attack': {
    title: 'Einen Angriff wählen',
    takeaway: () =>
      'Von einem Gebiet mit mindestens zwei Einheiten aus greifst du ein angrenzendes an. Fällt es, ziehst du nach.',
  },
  fortify: {
    title: 'Truppenbewegung',
    takeaway: () => 'Nach deinem letzten Angriff darfst du einmal Truppen bewegen.',
  },
  cards: {
    title: 'Karten',
    takeaway: () =>
      'Ein Zug mit Eroberung bringt eine Karte. Einen Satz aus drei Karten tauschst du zu Beginn eines Zugs ein.',
  },
  'south-america': {
    title: 'Erobere Südamerika',
    takeaway: () => `Südamerika gehört dir und bringt ${armies(BONUS)}!`,
  },
};

/** What the learner is asked in each phase, and the one line that helps. */
export function askedIn(play: Play, box: BoxId | null): readonly [prompt: string, hint: string] {
  const { fortifyTo, leastReinforcement } = rulesOf(box);
  switch (play.phase) {
    case 'claim':
      return [
        'Tippe auf ein freies Gebiet, um es zu besetzen.',
        'Zum Sieg brauchst du alle 42 Gebiete der Welt. Hier siehst du sechs davon.',
      ];
    case 'add':
      return [
        'Die Karten haben dir drei Gebiete zugeteilt. Verteile noch drei Einheiten darauf.',
        'Um zu gewinnen, musst du die Mission auf deiner geheimen Karte erfüllen.',
      ];
    case 'count':
      return [
        `Du hast insgesamt ${territoryCount(territoriesHeld(play))}. Wie viele neue Einheiten bekommst du?`,
        leastReinforcement > 0
          ? `Es gibt eine für je drei Gebiete, aber mindestens ${leastReinforcement}. Ganz Südamerika bringt ${BONUS} dazu.`
          : `Es gibt eine für je drei Gebiete. Ganz Südamerika bringt ${BONUS} dazu.`,
      ];
    case 'trade':
      return ['Tausch drei Karten gegen weitere Einheiten ein.', SET_RULE];
    case 'place':
      return [
        play.toPlace > 0 ? `Setze ${newArmies(play.toPlace)}.` : 'Alle Einheiten sind gesetzt.',
        'Tippe auf deine Gebiete. Verstärke dort, wo du angreifen willst.',
      ];
    case 'attack':
      return [
        'Wähle einen Angriff.',
        'Tippe erst auf ein eigenes Gebiet, dann auf eines des Gegners.',
      ];
    case 'move-in':
      return [
        `${capitalize(fallen(play))} ist gefallen! Wie viele ziehen nach?`,
        `Du musst mindestens ${armies(moveInRangeOn(play).least)} nachziehen, eine pro Würfel, und eine zurücklassen.`,
      ];
    case 'fortify':
      return [
        'Truppenbewegung: Jetzt bewegst du einmal Truppen.',
        `Tippe erst auf das Startgebiet, dann auf das Zielgebiet. ${box ? REACH[fortifyTo] : 'Beide müssen dir gehören.'}`,
      ];
    case 'card':
      return [
        `${tellCaptures(play)} Wie viele Karten ziehst du?`,
        'Karten gibt es fürs Erobern, und später bringen sie Einheiten.',
      ];
    case 'over':
      return ['Der Zug ist zu Ende.', ''];
  }
}

/** What has just been done right, by the phase that it led to. */
export function doneIn(play: Play, box: BoxId | null): string {
  const byPhase: Partial<Record<Play['phase'], string>> = {
    place:
      play.setsTraded > 0
        ? `Dieser Kartensatz bringt ${armies(play.toPlace)}. ${'fixed' in rulesOf(box).sets ? 'Sein Wert hängt von den Karten ab.' : 'Spätere Kartensätze bringen mehr.'}`
        : tellCount(play, box),
    attack:
      play.captures > 0
        ? 'Du darfst weiter angreifen oder aufhören.'
        : 'Jetzt darfst du angreifen.',
    card: 'Das war deine einzige Truppenbewegung. An der Grenze zum Gegner nützen Einheiten am meisten.',
    over:
      play.hand.length > 0
        ? 'Für den ganzen Zug gibt es eine Karte.'
        : 'Alle setzen ihre restlichen Starteinheiten, dann beginnt der erste Zug.',
  };
  return byPhase[play.phase] ?? '';
}

function tellCount(play: Play, box: BoxId | null): string {
  const held = territoriesHeld(play);
  const { forTerritories } = reinforcements(held, [], rulesOf(box));
  if (3 * forTerritories > held) {
    return `Auch mit noch so wenigen Gebieten bekommst du ${armies(forTerritories)}.`;
  }
  return holdsContinent(play)
    ? `Für ${territoryCount(held)} gibt es ${armies(forTerritories)} und für Südamerika ${BONUS} dazu.`
    : `Für ${territoryCount(held)} gibt es ${armies(forTerritories)}.`;
}

/** A move put as a question, and what is said where the answer is yes. */
export function askAboutMove(play: Play, move: Move, box: BoxId | null): readonly [string, string] {
  switch (move.kind) {
    case 'claim':
      return [
        `Darfst du ${placeName(move.land)} besetzen?`,
        'Du darfst jedes freie Gebiet besetzen.',
      ];
    case 'place':
      return [
        `Darfst du eine neue Einheit nach ${placeName(move.land)} setzen?`,
        'Neue Einheiten darfst du in jedes deiner Gebiete setzen.',
      ];
    case 'count':
      return [
        `Du hast insgesamt ${territoryCount(territoriesHeld(play))}. Bekommst du ${newArmies(move.count)}?`,
        tellCount(play, box),
      ];
    case 'trade':
      return [
        play.phase === 'trade'
          ? `Darfst du ${and(play.hand.filter((_, at) => move.cards.includes(at)).map((card) => CARD_NAMES[card]))} als Kartensatz eintauschen?`
          : 'Du hast einen Kartensatz, hast aber schon angegriffen. Darfst du ihn jetzt eintauschen?',
        SET_RULE,
      ];
    case 'pass':
      return [
        `Dein Zug beginnt, und du hast ${inWords(play.hand.length)} Karten. Darfst du sie alle behalten?`,
        'In deiner Ausgabe musst du nie eintauschen, egal wie viele Karten du hast.',
      ];
    case 'attack':
      return [
        play.phase === 'card'
          ? `Du hast deine Truppenbewegung gemacht. Darfst du ${placeName(move.to)} von ${placeName(move.from)} aus angreifen?`
          : `Darfst du ${placeName(move.to)} von ${placeName(move.from)} aus angreifen?`,
        'Gebiete grenzen aneinander, wenn sie sich berühren oder eine Linie sie übers Meer verbindet.',
      ];
    case 'move-in':
      return [
        `Du hast ${fallen(play)} mit drei Würfeln erobert. Darfst du ${armies(move.count)} nachziehen?`,
        'Das ist mindestens eine pro Würfel, und eine bleibt zurück.',
      ];
    case 'fortify':
      return [
        `Darfst du bei der Truppenbewegung ${armies(move.count)} von ${placeName(move.from)} nach ${placeName(move.to)} ziehen?`,
        'Die Gebiete grenzen aneinander, beide gehören dir, und eine Einheit bleibt zurück.',
      ];
    case 'draw':
      return [
        `${tellCaptures(play)} ${move.count === 0 ? 'Bleibst du ohne neue Karte?' : `Ziehst du ${mapText.cards(move.count)}?`}`,
        'Ein Zug mit Eroberung bringt eine Karte, ein Zug ohne Eroberung keine.',
      ];
  }
}

export const mapText = {
  map: 'Südamerika und die angrenzenden Gebiete',
  continent: placeName('South America'),
  short: (land: Land) => (land === 'Central America' ? 'Mittelam.' : placeName(land)),
  land: (land: Land, count: number) =>
    `${placeName(land)}, ${count === 0 ? 'frei' : `${count > 0 ? 'gehört dir' : 'gehört dem Gegner'}, ${armies(Math.abs(count))}`}`,
  borders: (names: string) => `Es grenzt an ${names}.`,
  you: 'Du',
  rival: 'Gegner',
  elsewhere: (count: number) => `dazu ${territoryCount(count)} anderswo`,
  hand: (count: number) => counted(count, 'Karte', 'Karten'),

  allowed: 'Erlaubt',
  notAllowed: 'Nicht erlaubt',
  yes: 'Ja',
  no: 'Nein',
  right: 'Richtig',
  wrong: 'Nicht ganz',
  next: 'Weiter',

  picked: (from: Land, isAttack: boolean) =>
    isAttack
      ? `Tippe jetzt auf das Gebiet, das du von ${placeName(from)} aus angreifst.`
      : `Tippe jetzt auf das Ziel für die Einheiten aus ${placeName(from)}.`,
  route: ({ from, to }: Route, isAttack: boolean) =>
    isAttack
      ? `${placeName(from)} greift ${placeName(to)} an.`
      : `Deine Einheiten ziehen von ${placeName(from)} nach ${placeName(to)}.`,
  roll: 'Würfeln',
  stop: 'Angriffe beenden',
  skip: 'Auslassen',
  toMove: 'Wie viele Einheiten',
  move: 'Bewegen',
  trade: 'Tauschen',
  cards: (count: number) =>
    count === 0 ? 'Keine Karte' : `${count} ${plural(count, 'Karte', 'Karten')}`,
  dependsOnBox:
    'So weit darfst du nur in manchen Risiko-Ausgaben ziehen. In ein angrenzendes Gebiet geht es in allen.',

  turn: (turn: number, most: number) =>
    turn > most ? 'Der Kontinent gehört dir' : `Zug ${turn} von ${most}`,
  goal: (turns: number) =>
    `Du hast ${inWords(turns)} Züge Zeit. Dann müssen dir Venezuela, Peru, Brasilien und Argentinien gehören.`,
  rivalPlayed:
    'Der Gegner hat jedes seiner Gebiete in Südamerika um eine Einheit verstärkt. Ein echter würde auch angreifen.',
  allHeld: 'Alle vier gehören dir! Spiel diesen Zug zu Ende, im nächsten gibt es den Bonus.',
  stuck: 'Die Würfel waren gegen dich. Das kommt bei Risiko vor.',
  outOfTurns:
    'Diesmal hat Südamerika standgehalten. Sammle deine Einheiten in einem Gebiet und versuch es noch einmal.',
  again: 'Neuer Versuch',
  turnInShort:
    'So läuft jeder Zug: Einheiten bekommen, angreifen, bewegen, Karte ziehen. Am echten Spielplan zählt der Bereich „Zug“ für dich mit.',
  realGame: 'Echtes Spiel aufbauen',
};
