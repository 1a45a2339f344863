import { setsTraded } from './questions.js';
import type { Way } from '../../rules/edition.js';
import { armies, inWords, number, armiesInWords } from './wording.js';
import { capitalize } from '../formats.js';
import type { BoxRules } from '../../rules/box.js';
import type { PaidSet } from '../../rules/cards.js';
import { TERRITORIES } from '../../rules/map.js';
import type { Losses } from '../../rules/side.js';
import { SET_NAMES } from './rulings/cards.js';
import { ordinal, territoryCount } from './tools.js';

export const REACH = {
  neighbor: 'Le armate possono andare solo in un territorio confinante.',
  chain: 'Le armate possono percorrere qualsiasi catena di territori tuoi.',
};

export const turnText = {
  partsLabel: 'Le fasi del turno',
  parts: { armies: 'Rinforzi', attack: 'Attacco', fortify: 'Sposta', card: 'Carta' },
  onTo: { attack: 'Vai all’attacco', fortify: 'Vai allo spostamento', card: 'Vai alla carta' },
  nextTurn: 'Prossimo turno',
  rule: 'Leggi la regola',
  hasWon: 'Ho vinto la partita',
  newGame: 'Nuova partita',
};

export const newArmiesText = {
  howMany: 'Quanti territori hai?',
  howManyNext: 'Prossimo giocatore: quanti territori hai?',
  howToCount:
    'Conta tutti i territori su cui hai delle armate. Un continente è l’insieme dei territori dello stesso colore sulla plancia.',
  whichBox: 'Quel bonus dipende dalla tua edizione.',
  whichCards: 'Quali carte formano il tris?',
  trade: (value: number | undefined) =>
    value ? `Gioca un tris da ${armies(value)}` : 'Gioca un tris di carte',
  nth: (nth: number) => `${ordinal(nth)} tris`,
  correct: (nth: number) => `${ordinal(nth)} tris della partita. Correggi il conto`,
  setsBefore: 'Tris giocati nei turni precedenti',
  kind: (kind: PaidSet, value: number) => `${capitalize(SET_NAMES[kind])}\u00a0+${value}`,
  traded: (value: number | null) =>
    value === null
      ? 'Hai giocato un tris di carte non indicate'
      : `Hai giocato un tris da ${number(value)}`,
  takeBack: (trade: string) => `${trade}. Ritiralo`,
  ownCard: (cards: number, each: number) =>
    cards > 1
      ? `${cards} carte di territori miei +${cards * each}`
      : `Carta di un mio territorio +${each}`,
  place: (mustTradeAt: number | null) =>
    mustTradeAt
      ? `Mettile sui tuoi territori. Un tris è fatto di tre carte uguali o di una per tipo, e con ${inWords(mustTradeAt)} carte devi giocarne uno.`
      : 'Mettile sui tuoi territori. Un tris è fatto di tre carte uguali, di una per tipo o di due uguali più un jolly.',
  placeTraded: 'Mettile sui tuoi territori e scarta le carte giocate.',
  placeBonus: ({ armies: each, placed }: NonNullable<BoxRules['ownCard']>) =>
    placed === 'there'
      ? `Metti ${armiesInWords(each)} sul territorio della carta e le altre sui tuoi territori, dove vuoi.`
      : 'Mettile sui tuoi territori. Tocca di nuovo se anche un’altra carta ne mostra uno.',
  trackDecides: 'Per il valore dei tris successivi fa fede il tracciato sulla tua plancia.',
  underWay:
    'Queste sono le armate di questo turno. Per quelle del prossimo giocatore, tocca «Carta» e poi «Prossimo turno».',
  fromCount: (sets: number) =>
    `Secondo il conto della schermata «Turno», finora ${setsTraded(sets)}.`,
};

export const attackText = {
  heading: 'Attacca, se vuoi.',
  how: 'Attacca da un territorio con almeno 2 armate, oltre un confine o lungo una linea sul mare. Per conquistare, batti l’ultima armata in difesa.',
  neutrals: 'Puoi attaccare anche un colore neutrale: i suoi dadi li lancia l’altro giocatore.',
  toBattle: (isUnderWay: boolean) => (isUnderWay ? 'Torna alla battaglia' : 'Inizia una battaglia'),
  taken: 'Territori conquistati',
  lost: 'Armate perse da te',
  killed: 'Perdite avversarie',
  knockedOut: 'Ho preso l’ultimo territorio di un giocatore',
  takeCards: 'Prendi tutte le sue carte.',
  back: 'Torna all’attacco',
  placeNow: (value: number, isFurther: boolean) =>
    `Piazza subito ${isFurther ? `altre ${number(value)} armate` : armies(value)} e continua a combattere.`,
  lateBonus: (each: number) =>
    `Se una delle carte mostra un tuo territorio, metti lì ${armiesInWords(each)} in più.`,
};

export const fortifyText = {
  heading: 'Fai un solo spostamento, se vuoi.',
  how: 'Sposta armate tra due tuoi territori, uno di partenza e uno di arrivo, lasciandone indietro almeno una.',
  depends: 'Fin dove possono arrivare dipende dall’edizione: scegli la tua.',
};

export const cardText = {
  heading: {
    earned: 'Pesca una carta.',
    none: 'In questo turno non peschi nessuna carta.',
    unknown: 'Pesca una carta se hai conquistato un territorio.',
  },
  why: {
    earned: 'La carta è una sola, non importa quanti territori hai preso. Non mostrarla a nessuno.',
    none: 'Per averne una serve una conquista.',
    unknown: 'La carta è una sola, non importa quanti ne hai presi.',
  },
  totals: (captures: number, { attacker }: Losses) =>
    `Hai conquistato ${territoryCount(captures)} e perso ${armies(attacker)}.`,
  captured: 'Ho conquistato un territorio',
  nextSet: (value: number, isBorrowed: boolean) =>
    isBorrowed
      ? `Con la regola del 1993 il prossimo tris vale ${armies(value)}, ma fa fede il tracciato sulla tua plancia.`
      : `Il prossimo tris di carte vale ${armies(value)}.`,
};

export const winText = {
  question: 'Come hai vinto?',
  by: (way: Way, { goal, missionsEach }: BoxRules) =>
    ({
      world: `Ho tutti i ${TERRITORIES.length} territori`,
      two: 'Giochiamo in due e ho eliminato l’altro',
      missions:
        goal === 'objective'
          ? 'Ho raggiunto il mio obiettivo segreto'
          : missionsEach === 1
            ? 'Ho raggiunto il mio obiettivo segreto'
            : `Ho raggiunto tutti e ${inWords(missionsEach)} i miei obiettivi`,
    })[way],
  notYet: 'Non ha ancora vinto nessuno',
  finish: 'Concludi la partita',
  heading: 'Hai vinto!',
  how: {
    world: `Tutti i ${TERRITORIES.length} territori sono tuoi.`,
    two: 'L’altro giocatore non ha più territori.',
    missions: 'Mostra la tua carta agli altri e la partita è finita.',
  },
};
