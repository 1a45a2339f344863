import type { TURN } from '../../../rulebook/turn.js';
import { and, inWords } from '../wording.js';
import { placeName } from '../names.js';
import { type Continent, CONTINENTS } from '../../../rules/map.js';
import { byBox, type WordsFor } from '../../ruling-words.js';

export const turn: WordsFor<typeof TURN> = {
  'turn-order': {
    question: 'In che ordine si svolge un turno?',
    answer:
      'Il turno si svolge in quest’ordine: ricevi e piazzi le armate, attacchi se vuoi, poi se vuoi fai lo spostamento strategico.',
    detail: 'Se hai conquistato un territorio, peschi anche una carta.',
    points: {
      'first-turn': 'Puoi attaccare già al tuo primo turno.',
      'no-attack': 'Puoi giocare un turno senza attaccare, ma le nuove armate le piazzi comunque.',
      'attack-after-fortifying': 'Non puoi attaccare dopo aver fatto lo spostamento strategico.',
      'fortify-first':
        'Non puoi fare lo spostamento strategico prima degli attacchi o tra uno e l’altro, perché viene dopo l’ultimo.',
      'attack-before-placing': 'Non puoi attaccare finché non hai piazzato le nuove armate.',
      turn: 'Il turno è il momento in cui tocca a un giocatore, che piazza le nuove armate, poi attacca, poi fa lo spostamento strategico.',
      round: 'Un giro è un turno per ogni giocatore, uno dopo l’altro intorno al tavolo.',
    },
    elsewhere: { firstRound: 'Nel primo giro si piazzano soltanto le armate.' },
  },
  reinforcements: {
    question: 'Quante armate si ricevono a ogni turno?',
    answer: ({ leastReinforcement }) =>
      leastReinforcement > 0
        ? `Ricevi un’armata ogni tre territori che possiedi all’inizio del tuo turno, arrotondando per difetto, e mai meno di ${inWords(leastReinforcement)} armate.`
        : 'Ricevi un’armata ogni tre territori che possiedi all’inizio del tuo turno, arrotondando per difetto, senza un minimo garantito.',
    points: {
      least: ({ leastReinforcement }) =>
        leastReinforcement > 0
          ? `Ricevi sempre almeno ${leastReinforcement} armate, per quanto pochi siano i tuoi territori.`
          : 'Non c’è un minimo, quindi con meno di tre territori non ricevi armate per i territori.',
      'first-turn': 'Ricevi nuove armate anche al tuo primo turno.',
      'without-attacking': 'Ricevi nuove armate a ogni turno, anche se non attacchi.',
      'round-up':
        'Non puoi arrotondare per eccesso: dividi i tuoi territori per tre e scarta il resto.',
      'just-captured':
        'Non puoi contare un territorio appena conquistato prima dell’inizio del tuo prossimo turno.',
      'on-top': 'Le armate dei continenti e delle carte si aggiungono a quelle dei territori.',
      reinforcements: 'I rinforzi sono le nuove armate che ricevi all’inizio di ogni tuo turno.',
    },
    elsewhere: { halved: 'Il numero dei territori si divide per due.' },
  },
  continents: {
    question: 'Quanto vale un continente, e che cosa comprende?',
    answer: () =>
      `Un continente che possiedi per intero all’inizio del tuo turno dà armate in più: ${and(Object.entries(CONTINENTS).map(([name, { armies }]) => `${placeName(name as Continent)}\u00a0${armies}`))}.`,
    points: {
      'every-turn':
        'Ricevi di nuovo le armate di un continente a ogni turno che inizi possedendolo per intero.',
      several: 'Ricevi le armate di tutti i continenti che possiedi per intero, sommate tra loro.',
      part: 'Non ricevi niente per un continente se non ne possiedi tutti i territori.',
      'at-once':
        'Non puoi prendere le armate di un continente nel turno in cui lo completi, ma solo al successivo.',
      broken:
        'Non ricevi niente per un continente se ne hai perso anche solo una parte prima del tuo turno.',
      continent:
        'Un continente è un gruppo di territori dello stesso colore, che dà armate in più se lo possiedi tutto.',
      bonus:
        'Un bonus consiste in armate in più, come quelle che un continente intero dà a ogni tuo turno.',
    },
    elsewhere: { same: 'I valori sono gli stessi.' },
  },
  'placing-armies': {
    question: 'Dove e quando si possono piazzare le nuove armate?',
    answer:
      'Le nuove armate si piazzano su qualsiasi tuo territorio, divise come vuoi, prima del tuo primo attacco.',
    detail: ({ ownCard }) =>
      ownCard?.placed === 'there'
        ? 'Solo le due armate in più per una carta con un tuo territorio devono andare su quel territorio.'
        : '',
    points: {
      'all-on-one': 'Puoi mettere tutte le nuove armate su un solo territorio.',
      split:
        'Puoi dividere le nuove armate tra i tuoi territori come vuoi, anche se sono lontani tra loro.',
      'outside-continent':
        'Puoi mettere le armate di un continente su qualsiasi tuo territorio, anche fuori da quel continente.',
      'attack-with-them': 'Puoi attaccare con le nuove armate nello stesso turno in cui le piazzi.',
      save: 'Non puoi tenere da parte le nuove armate: piazzale tutte prima di attaccare.',
      'between-attacks': ({ elimination }) =>
        elimination.trade
          ? 'Non puoi piazzare armate tra un attacco e l’altro, a meno che un’eliminazione non ti obblighi a giocare un tris.'
          : 'Non puoi piazzare armate tra un attacco e l’altro.',
      'not-yours': 'Non puoi piazzare armate su un territorio che non è tuo.',
      'shift-old':
        'Mentre piazzi le nuove armate non puoi spostare quelle che sono già sulla plancia.',
    },
    elsewhere: { inContinent: 'Le armate di un continente devono andare in quel continente.' },
  },
  'army-limit': {
    question: 'C’è un limite alle armate su un territorio?',
    answer: 'Su un territorio può stare un numero qualsiasi di armate.',
    points: {
      'any-number': 'Su un territorio puoi avere quante armate vuoi.',
      twelve:
        'Il limite di 12 armate per territorio è solo una regola facoltativa per esperti del 1993.',
    },
  },
  'out-of-pieces': {
    question: 'E se finiscono le pedine?',
    answer:
      'Cambia le pedine piccole con quelle grandi e, se ancora non bastano, usa qualcos’altro al loro posto.',
    points: {
      'stand-ins': 'Se finisci le pedine, puoi usare un colore che non è in gioco o delle monete.',
      'lose-armies': 'Anche se finisci le pedine, ricevi tutte le armate che ti spettano.',
    },
    elsewhere: { borrow: 'Prendi in prestito un colore che non è in gioco.' },
  },
  borders: {
    question: 'Quali territori sono confinanti?',
    answer: 'Due territori sono confinanti se si toccano, o se li collega una linea sul mare.',
    points: {
      'sea-line': 'Puoi attaccare via mare ovunque una linea colleghi due territori.',
      'round-the-world':
        'Puoi attaccare tra Alaska e Kamchatka, perché i due lati della plancia sono collegati.',
      'open-sea': 'Non puoi attaccare via mare se nessuna linea collega i due territori.',
      territory:
        'Un territorio è una delle 42 zone della plancia con un nome, e appartiene a chi vi ha delle armate.',
      neighbor:
        'Un territorio confinante tocca il tuo, oppure gli è collegato da una linea sul mare.',
      board: 'La plancia è una mappa del mondo, con 42 territori in sei continenti.',
    },
  },
  fortifying: {
    question: 'Come funziona lo spostamento strategico?',
    answer:
      'Puoi chiudere il turno con un solo spostamento, di quante armate vuoi, tra due tuoi territori: uno di partenza e uno di arrivo.',
    detail({ box, fortifyTo }) {
      if (!box) {
        return 'Nell’edizione del 1993 lo spostamento arriva solo a un territorio confinante. Nell’edizione attuale e nell’edizione 2003-04 può seguire qualsiasi catena di territori tuoi.';
      }
      return fortifyTo === 'chain'
        ? 'Lo spostamento può seguire qualsiasi catena di territori tuoi.'
        : 'Lo spostamento arriva solo a un territorio confinante.';
    },
    points: {
      'any-number':
        'Con lo spostamento strategico puoi muovere quante armate vuoi, purché una resti indietro.',
      'without-attacking':
        'Puoi fare lo spostamento strategico anche se non hai attaccato o non hai conquistato niente.',
      'just-captured':
        'Puoi fare lo spostamento strategico da o verso un territorio conquistato in questo turno.',
      'after-fighting':
        'Puoi fare lo spostamento strategico anche con armate che hanno già combattuto in questo turno.',
      'after-moving-in':
        'Occupare un territorio conquistato non conta come spostamento strategico, quindi puoi ancora farlo.',
      skip: 'Puoi chiudere il turno senza fare lo spostamento strategico.',
      twice: 'Non puoi fare più di uno spostamento strategico per turno.',
      split: 'Non puoi dividere lo spostamento strategico tra più territori.',
      gather: 'Non puoi fare lo spostamento strategico partendo da più di un territorio.',
      'leave-one':
        'Nello spostamento strategico devi lasciare almeno un’armata sul territorio di partenza.',
      fortifying:
        'Lo spostamento strategico è l’unica mossa libera dopo gli attacchi, da un tuo territorio a un altro dei tuoi.',
    },
    elsewhere: { many: 'Puoi fare più spostamenti.' },
  },
  'fortifying-distance': {
    question: 'Fin dove può arrivare lo spostamento strategico?',
    answer: ({ fortifyTo }) =>
      fortifyTo === 'chain'
        ? 'Il tuo unico spostamento strategico può seguire qualsiasi catena di territori tuoi.'
        : 'Il tuo unico spostamento strategico arriva solo a un territorio confinante.',
    inBrief: ({ fortifyTo }) =>
      fortifyTo === 'chain'
        ? 'Lungo qualsiasi catena di territori tuoi'
        : 'Solo a un territorio confinante',
    detail: byBox('', {
      'us-1993':
        'Una regola facoltativa per esperti permette più spostamenti, attraverso i tuoi territori (p. 15). Mettetevi d’accordo prima di iniziare.',
    }),
    points: {
      chain: ({ fortifyTo }) =>
        fortifyTo === 'chain'
          ? 'Con lo spostamento strategico puoi andare lontano quanto vuoi, lungo una catena di territori tuoi.'
          : 'Con lo spostamento strategico non puoi andare oltre un territorio confinante, nemmeno passando per territori tuoi.',
      'sea-line':
        'Puoi fare lo spostamento strategico via mare ovunque una linea colleghi due tuoi territori.',
      'through-others':
        'Con lo spostamento strategico non puoi attraversare il territorio di un altro giocatore.',
      'cut-off':
        'Con lo spostamento strategico non puoi andare dove ti pare: i due territori devono essere collegati.',
    },
    elsewhere: {
      chain: 'Lo spostamento può seguire qualsiasi catena di territori tuoi.',
      neighbor: 'Lo spostamento arriva solo a un territorio confinante.',
    },
  },
};
