import { placeName, fromPlace, listCards, thePlace, toPlace } from '../names.js';
import { REACH } from '../turn.js';
import { armies, counted, inWords } from '../wording.js';
import { capitalize } from '../../formats.js';
import { type BoxRules, rulesOf } from '../../../rules/box.js';
import { type BoxId } from '../../../rules/edition.js';
import { holdsContinent, moveInRangeOn, territoriesHeld } from '../../../tutor/map/moves.js';
import type { Land, Move, Play, Route } from '../../../tutor/map/play.js';
import { CONTINENTS } from '../../../rules/map.js';
import { reinforcements } from '../../../rules/reinforcements.js';
import type { MapChapter } from '../../../tutor/map/lessons.js';
import { territoryCount } from '../tools.js';

const BONUS = CONTINENTS['South America'].armies;

const captured = ({ battle }: Play) => (battle ? thePlace(battle.to) : 'il territorio');

const newArmies = (count: number) => counted(count, 'nuova armata', 'nuove armate');
const tellCaptures = ({ captures }: Play) =>
  captures === 0
    ? 'In questo turno non hai conquistato niente.'
    : `In questo turno hai conquistato ${territoryCount(captures)}.`;

const SHORT_NAMES: Readonly<Partial<Record<Land, string>>> = {
  'Central America': 'America C.',
  'North Africa': 'Africa N.',
};

/** Each chapter's title, and what to remember of it. */
export const MAP_CHAPTER_TEXT: Readonly<
  Record<MapChapter, { title: string; takeaway: (rules: BoxRules) => string }>
> = {
  'the-goal': {
    title: 'Lo scopo',
    takeaway: ({ goal }) =>
      goal === 'world'
        ? 'Vi spartite la mappa, poi combattete per averla tutta.'
        : 'I territori si distribuiscono con le carte, e vince chi raggiunge per primo il suo obiettivo segreto.',
  },
  'new-armies': {
    title: 'I rinforzi',
    takeaway: ({ leastReinforcement }) =>
      leastReinforcement > 0
        ? `Ricevi un’armata ogni tre territori, ma mai meno di ${inWords(leastReinforcement)} armate, e altre ancora per un continente intero.`
        : 'Ricevi un’armata ogni tre territori, e altre ancora per un continente intero.',
  },
  'an-attack': {
    title: 'Scegli un attacco',
    takeaway: () =>
      'Da un territorio con almeno due armate ne attacchi uno confinante, e quando cade lo occupi.',
  },
  fortify: {
    title: 'Lo spostamento',
    takeaway: () => 'Hai un solo spostamento, dopo il tuo ultimo attacco.',
  },
  cards: {
    title: 'Le carte',
    takeaway: () =>
      'Un turno con una conquista vale una carta. Un tris, fatto di tre carte, si gioca all’inizio del turno.',
  },
  'south-america': {
    title: 'Conquista il Sud America',
    takeaway: () => `Il Sud America è tuo, e ti dà ${armies(BONUS)}!`,
  },
};

/** What the learner is asked in each phase, and the one line that helps. */
export function askedIn(play: Play, box: BoxId | null): readonly [prompt: string, hint: string] {
  const { fortifyTo, leastReinforcement } = rulesOf(box);
  switch (play.phase) {
    case 'claim':
      return [
        'Tocca un territorio libero per prenderlo.',
        'Per vincere devi avere tutti i 42 territori del mondo. Qui ne vedi sei.',
      ];
    case 'add':
      return [
        'Le carte ti hanno assegnato tre territori. Aggiungici tre armate in tutto.',
        'Per vincere devi raggiungere l’obiettivo della tua carta segreta.',
      ];
    case 'count':
      return [
        `Hai in tutto ${territoryCount(territoriesHeld(play))}. Quante nuove armate ricevi?`,
        leastReinforcement > 0
          ? `Una ogni tre territori, ma almeno ${armies(leastReinforcement)}. Tutto il Sud America ne dà altre ${BONUS}.`
          : `Una ogni tre territori. Tutto il Sud America ne dà altre ${BONUS}.`,
      ];
    case 'trade':
      return [
        'Gioca tre carte per avere altre armate.',
        'Fanno tris tre carte uguali, oppure una per tipo.',
      ];
    case 'place':
      return [
        play.toPlace > 0 ? `Piazza ${newArmies(play.toPlace)}.` : 'Hai piazzato tutte le armate.',
        'Tocca i tuoi territori. Metti le armate su quelli da cui attaccherai.',
      ];
    case 'attack':
      return ['Scegli un attacco.', 'Tocca un tuo territorio, poi uno dell’avversario.'];
    case 'move-in':
      return [
        `Hai conquistato ${captured(play)}! Quante armate fai entrare?`,
        `Devi farne entrare almeno ${moveInRangeOn(play).least}, una per dado, e lasciarne indietro una.`,
      ];
    case 'fortify':
      return [
        'Spostamento strategico: muovi le tue armate una sola volta.',
        `Tocca il territorio di partenza, poi quello di arrivo. ${box ? REACH[fortifyTo] : 'Devono essere entrambi tuoi.'}`,
      ];
    case 'card':
      return [
        `${tellCaptures(play)} Quante carte peschi?`,
        'Le carte si ottengono conquistando, e poi valgono armate.',
      ];
    case 'over':
      return ['Il turno è finito.', ''];
  }
}

/** What has just been done right, by the phase that it led to. */
export function doneIn(play: Play, box: BoxId | null): string {
  const byPhase: Partial<Record<Play['phase'], string>> = {
    place:
      play.setsTraded > 0
        ? `Questo tris vale ${armies(play.toPlace)}. ${'fixed' in rulesOf(box).sets ? 'Il valore dipende dalle sue carte.' : 'I prossimi varranno di più.'}`
        : tellCount(play, box),
    attack: play.captures > 0 ? 'Puoi attaccare ancora, oppure fermarti.' : 'Ora puoi attaccare.',
    card: 'Era il tuo unico spostamento. Le armate sono più utili al confine con l’avversario.',
    over:
      play.hand.length > 0
        ? 'Si pesca una sola carta per tutto il turno.'
        : 'Ognuno piazza il resto delle sue armate iniziali, poi cominciano i turni.',
  };
  return byPhase[play.phase] ?? '';
}

function tellCount(play: Play, box: BoxId | null): string {
  const held = territoriesHeld(play);
  const { forTerritories } = reinforcements(held, [], rulesOf(box));
  if (3 * forTerritories > held) {
    return `Per pochi che siano i tuoi territori, ricevi ${armies(forTerritories)}.`;
  }
  return holdsContinent(play)
    ? `Con ${territoryCount(held)} ricevi ${armies(forTerritories)}, più altre ${BONUS} per il Sud America.`
    : `Con ${territoryCount(held)} ricevi ${armies(forTerritories)}.`;
}

/** A move put as a question, and what is said where the answer is yes. */
export function askAboutMove(play: Play, move: Move, box: BoxId | null): readonly [string, string] {
  switch (move.kind) {
    case 'claim':
      return [
        `Puoi prendere ${thePlace(move.land)}?`,
        'Puoi prendere qualsiasi territorio libero.',
      ];
    case 'place':
      return [
        `Puoi mettere una nuova armata in ${placeName(move.land)}?`,
        'I rinforzi possono andare su qualsiasi tuo territorio.',
      ];
    case 'count':
      return [
        `Hai in tutto ${territoryCount(territoriesHeld(play))}. Ricevi ${newArmies(move.count)}?`,
        tellCount(play, box),
      ];
    case 'trade':
      return [
        play.phase === 'trade'
          ? `Puoi giocare come tris ${listCards(play.hand.filter((_, at) => move.cards.includes(at)))}?`
          : 'Hai un tris e hai già attaccato. Puoi giocarlo adesso?',
        'Fanno tris tre carte uguali, oppure una per tipo.',
      ];
    case 'pass':
      return [
        `Inizia il tuo turno e hai ${inWords(play.hand.length)} carte. Puoi tenerle tutte?`,
        'Nella tua edizione non hai mai l’obbligo di giocare un tris, per quante carte tu abbia.',
      ];
    case 'attack':
      return [
        play.phase === 'card'
          ? `Hai fatto lo spostamento strategico. Puoi attaccare ${thePlace(move.to)} ${fromPlace(move.from)}?`
          : `Puoi attaccare ${thePlace(move.to)} ${fromPlace(move.from)}?`,
        'Sono confinanti i territori che si toccano o che una linea unisce attraverso il mare.',
      ];
    case 'move-in':
      return [
        `Hai conquistato ${captured(play)} con tre dadi. Puoi occupare il territorio con ${armies(move.count)}?`,
        'Ne entra almeno una per dado, e una resta indietro.',
      ];
    case 'fortify':
      return [
        `Come spostamento strategico, puoi portare ${armies(move.count)} ${fromPlace(move.from)} ${toPlace(move.to)}?`,
        'I territori confinano, sono entrambi tuoi e un’armata resta indietro.',
      ];
    case 'draw':
      return [
        `${tellCaptures(play)} ${move.count === 0 ? 'È vero che non peschi nessuna carta?' : `Peschi ${mapText.cards(move.count)}?`}`,
        'Se nel turno hai conquistato qualcosa peschi una carta, altrimenti nessuna.',
      ];
  }
}

export const mapText = {
  map: 'Il Sud America e i territori confinanti',
  continent: placeName('South America'),
  short: (land: Land) => SHORT_NAMES[land] ?? placeName(land),
  land: (land: Land, count: number) =>
    `${placeName(land)}, ${count === 0 ? 'territorio libero' : `${count > 0 ? 'territorio tuo' : 'territorio dell’avversario'}, ${armies(Math.abs(count))}`}`,
  borders: (names: string) => `Confina con ${names}.`,
  you: 'Tu',
  rival: 'Avversario',
  elsewhere: (count: number) => `più ${count} fuori mappa`,
  hand: (count: number) => counted(count, 'carta', 'carte'),

  allowed: 'Si può',
  notAllowed: 'Non si può',
  yes: 'Sì',
  no: 'No',
  right: 'Giusto',
  wrong: 'Non proprio',
  next: 'Avanti',

  picked: (from: Land, isAttack: boolean) =>
    isAttack
      ? `Ora tocca il territorio da attaccare ${fromPlace(from)}.`
      : `Ora tocca il territorio in cui spostare le armate ${fromPlace(from)}.`,
  route: ({ from, to }: Route, isAttack: boolean) =>
    isAttack
      ? `${capitalize(thePlace(from))} attacca ${thePlace(to)}.`
      : `Le tue armate vanno ${fromPlace(from)} ${toPlace(to)}.`,
  roll: 'Lancia i dadi',
  stop: 'Fine attacchi',
  skip: 'Salta',
  toMove: 'Armate da spostare',
  move: 'Sposta',
  trade: 'Gioca tris',
  cards: (count: number) => (count === 0 ? 'Nessuna' : counted(count, 'carta', 'carte')),
  dependsOnBox:
    'Solo alcune edizioni permettono uno spostamento così lungo. Tutte lo permettono verso un territorio confinante.',

  turn: (turn: number, most: number) =>
    turn > most ? 'Il continente è tuo' : `Turno ${turn} di ${most}`,
  goal: (turns: number) =>
    `Hai ${inWords(turns)} turni per avere insieme Venezuela, Perù, Brasile e Argentina.`,
  rivalPlayed:
    'L’avversario ha aggiunto un’armata a ogni suo territorio in Sud America. Uno vero attaccherebbe anche.',
  allHeld: 'Sono tuoi tutti e quattro! Finisci questo turno, e al prossimo ti daranno armate.',
  stuck: 'I dadi ti hanno voltato le spalle. In questo gioco capita.',
  outOfTurns:
    'Stavolta il Sud America ha resistito. Raduna le tue armate in un solo territorio e riprova.',
  again: 'Riprova',
  turnInShort:
    'Ogni turno va così: ricevi i rinforzi, attacchi, sposti, peschi una carta. Davanti a una plancia vera, la schermata «Turno» fa i conti con te.',
  realGame: 'Inizia una partita vera',
};
