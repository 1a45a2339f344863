import type { InForce } from '../../../rulebook/ruling.js';
import type { SET_UP } from '../../../rulebook/set-up.js';
import { and, inWords, ROLES } from '../wording.js';
import { byBox, type WordsFor } from '../../ruling-words.js';

export const setUp: WordsFor<typeof SET_UP> = {
  'how-to-play': {
    question: 'Come si gioca?',
    answer: ({ goal }) =>
      goal === 'world'
        ? 'A ogni turno ricevi nuove armate, attacchi con i dadi i territori confinanti e fai uno spostamento, finché qualcuno non possiede tutti i 42 territori.'
        : 'A ogni turno ricevi nuove armate, attacchi con i dadi i territori confinanti e fai uno spostamento, finché qualcuno non raggiunge il suo obiettivo segreto.',
    detail: inFewLines,
    points: {
      'without-missions': ({ goal }) =>
        goal === 'world'
          ? 'Potete lasciare gli obiettivi nella scatola e giocare alla conquista del mondo.'
          : 'Non potete giocare senza gli obiettivi segreti, perché sono loro a decidere chi vince.',
    },
  },
  contents: {
    question: 'Che cosa c’è nella scatola?',
    answer: byBox(
      'La scatola contiene una plancia, cinque dadi, sei eserciti e 56 carte: 42 territori, 2 jolly e 12 obiettivi.',
      {
        current:
          'La scatola contiene una plancia, cinque dadi, cinque eserciti e 56 carte: 42 territori, 2 jolly e 12 obiettivi.',
        'germany-2004':
          'La scatola contiene una plancia, cinque dadi, sei eserciti, un cavaliere dorato, 42 carte territorio, 2 jolly e 28 obiettivi.',
        risiko:
          'La scatola contiene una plancia, sei dadi, sei eserciti di carrarmati e bandierine, 42 carte territorio, 2 jolly e gli obiettivi.',
      },
    ),
    margin:
      'L’edizione attuale ha cinque eserciti, e l’edizione 2003-04 ha 28 obiettivi e un cavaliere dorato.',
    detail: byBox('', { current: 'Ogni esercito ha 40 fanti, 12 cavalieri e 8 cannoni.' }),
    points: {
      dice: byBox('Servono cinque dadi: tre per l’attaccante e due per il difensore.', {
        risiko: 'Servono sei dadi: tre per l’attaccante e tre per il difensore.',
      }),
      wilds: 'Ci sono due jolly e una carta per ognuno dei 42 territori.',
    },
  },
  players: {
    question: 'In quanti si può giocare?',
    answer: ({ players: { least, most } }) =>
      `Possono giocare da ${inWords(least)} a ${inWords(most)} persone.`,
    margin: 'Con l’edizione attuale si gioca al massimo in cinque.',
    points: {
      alone: 'Non si può giocare da soli: non ci sono regole per un solo giocatore.',
      two: ({ players }) =>
        players.least <= 2
          ? 'Si può giocare in due, con armate neutrali che occupano parte della plancia.'
          : 'Non si può giocare in due: servono almeno tre giocatori.',
      six: ({ players }) =>
        players.most >= 6
          ? 'Si può giocare in sei, ed è il massimo.'
          : 'Non si può giocare in sei, perché questa edizione ha solo cinque colori.',
      seven: 'Non si può giocare in sette o più: non ci sono né regole né colori per così tanti.',
    },
  },
  'game-length': {
    question: 'Quanto dura una partita, e da che età si gioca?',
    answer: byBox(
      'Si gioca dai 10 anni in su, e la partita va avanti finché qualcuno non vince, per quanto tempo ci voglia.',
      {
        'germany-2004':
          'La partita va avanti finché qualcuno non vince, per quanto tempo ci voglia.',
        risiko:
          'Si gioca dai 10 anni in su, e un finale a tempo facoltativo (Time Attack) può accorciare la partita.',
      },
    ),
    margin: 'Il regolamento 2003-04 non indica un’età.',
    detail: byBox(
      'Il regolamento del 1993 non indica una durata. La sua variante più breve è Capital Risk.',
      {
        'germany-2004': '',
        risiko: '',
      },
    ),
    points: {
      rounds: ({ hasTimedEnding }) =>
        hasTimedEnding
          ? 'La partita non ha limiti di tempo, a meno che non concordiate il finale a tempo prima di iniziare.'
          : 'La partita non ha limiti di tempo, né un numero fisso di giri.',
    },
  },
  'starting-armies': {
    question: 'Con quante armate parte ogni giocatore?',
    answer: ({ startingArmies }) =>
      `Ognuno parte con ${and(
        Object.entries(startingArmies).map(([players, armies], at) =>
          at === 0
            ? `${armies} armate se si gioca in ${inWords(Number(players))}`
            : `${armies} in ${inWords(Number(players))}`,
        ),
      )}.`,
    margin: 'Nell’edizione 2003-04, in due si parte con 36.',
    points: {
      included:
        'Le armate che metti sui tuoi primi territori fanno parte delle tue armate iniziali.',
      equal: 'Tutti partono con lo stesso numero di armate, chiunque giochi per primo.',
    },
  },
  claiming: {
    question: 'All’inizio i territori si scelgono o si distribuiscono?',
    answer: ({ territories }) =>
      territories === 'claimed'
        ? 'A turno ognuno mette un’armata su un territorio libero finché tutti e 42 sono presi, poi aggiunge le altre sui propri territori, una alla volta.'
        : 'Si distribuiscono tutti i 42 territori, poi ognuno aggiunge sui propri le armate che gli restano, tre alla volta.',
    detail: byBox(
      'Nella partita con gli obiettivi, e quando si gioca in due, i territori invece si distribuiscono.',
      {
        'germany-2004': 'Quando si gioca in due, i territori invece si distribuiscono.',
        risiko: '',
      },
    ),
    points: {
      pick: ({ territories }) =>
        territories === 'claimed'
          ? 'Nel gioco standard i territori iniziali non si distribuiscono: li scegli tu, uno alla volta.'
          : 'Non puoi scegliere i territori iniziali: si distribuiscono dal mazzo.',
      apart: 'Puoi scegliere qualsiasi territorio libero, anche lontano dagli altri tuoi.',
      'before-all-taken':
        'Non puoi mettere una seconda armata su un territorio finché non sono stati scelti tutti e 42.',
      'all-at-once': ({ territories }) =>
        territories === 'claimed'
          ? 'Non puoi piazzare tutte le armate iniziali insieme: a turno se ne piazza una.'
          : 'Non puoi piazzare tutte le armate iniziali insieme: a turno se ne piazzano tre.',
      pile: 'Puoi ammassare tutte le armate iniziali che ti restano su un solo tuo territorio.',
      share: 'Nel gioco standard due giocatori non possono condividere un territorio.',
      claim:
        'Scegliere un territorio significa metterci la prima armata, durante la preparazione della partita.',
      setup:
        'La preparazione consiste nello spartirsi tutti i 42 territori e piazzare le armate iniziali, prima del primo turno.',
    },
    elsewhere: { dealt: 'I territori si distribuiscono.' },
  },
  dealing: {
    question: 'A chi vanno i territori che avanzano?',
    answer: ({ territories }) =>
      territories === 'claimed'
        ? 'In quattro o in cinque i 42 territori non si dividono in parti uguali, quindi i primi due a sceglierli, o a riceverli, ne hanno uno in più.'
        : 'In quattro o in cinque i 42 territori non si dividono in parti uguali, quindi i primi due alla sinistra del mazziere ne hanno uno in più.',
    points: {
      'left-empty':
        'Non potete lasciare vuoti gli ultimi territori: si assegnano tutti e 42, anche se non in parti uguali.',
      'made-up-for': 'Chi parte con un territorio in meno non riceve niente in compenso.',
    },
  },
  deck: {
    question: 'Che cosa si fa con le carte all’inizio?',
    answer: ({ goal }) =>
      goal === 'world'
        ? 'Togliete gli obiettivi, mescolate le altre carte e mettetele coperte accanto alla plancia.'
        : 'Distribuite un obiettivo segreto a testa e poi i territori, quindi mescolate le carte territorio con i jolly e mettetele coperte sul tavolo.',
    detail: byBox('', {
      'germany-2004': 'Mettete il cavaliere dorato accanto al 4 del tracciato della plancia.',
    }),
    points: {
      'missions-out': ({ goal }) =>
        goal === 'world'
          ? 'Devi togliere gli obiettivi dal mazzo prima di mescolarlo.'
          : 'Devi tenere gli obiettivi separati dalle carte territorio.',
      'wilds-in':
        'I due jolly vanno nel mazzo da cui si pesca, ma restano fuori quando si distribuiscono i territori.',
      'first-hand':
        'Non puoi iniziare con carte territorio in mano: quelle eventualmente distribuite tornano nel mazzo.',
      deck: 'Il mazzo è la pila coperta di carte territorio e jolly, da cui peschi dopo una conquista.',
    },
  },
  'first-player': {
    question: 'Chi comincia?',
    answer: ({ firstTurn }) =>
      ({
        'first-roll':
          'Chi fa il numero più alto con un dado è il primo a scegliere un territorio e anche il primo a giocare.',
        'second-roll':
          'Chi fa il numero più alto con un dado è il primo a scegliere un territorio, e per il primo turno tutti lanciano di nuovo.',
        'ties-rolled-again': 'Chi fa il numero più alto con un dado dà le carte e gioca per primo.',
      })[firstTurn],
    margin: 'Nell’edizione 2003-04, per il primo turno tutti lanciano di nuovo.',
    points: {
      left: 'Il turno passa al giocatore a sinistra, in senso orario.',
      'roll-again': ({ firstTurn }) =>
        firstTurn === 'second-roll'
          ? 'Dopo la preparazione tutti lanciano di nuovo, per decidere a chi tocca il primo turno.'
          : 'Chi ha iniziato la preparazione gioca anche il primo turno, e nessuno lancia di nuovo.',
      tied: 'I giocatori che all’inizio pareggiano con il numero più alto lanciano di nuovo.',
    },
  },
  'two-players': {
    question: 'Come si gioca in due?',
    answer({ twoPlayers, startingArmies }) {
      if (!twoPlayers) return 'Non esiste una partita a due: servono almeno tre giocatori.';
      return twoPlayers.neutrals === 1
        ? `Ognuno riceve ${startingArmies[2]} armate e ${twoPlayers.territories} territori distribuiti con le carte, e gli altri territori vanno a un colore neutrale.`
        : `Ognuno riceve ${startingArmies[2]} armate e ${twoPlayers.territories} territori distribuiti con le carte, e gli altri territori vanno a ${inWords(twoPlayers.neutrals)} colori neutrali.`;
    },
    inBrief: ({ twoPlayers, startingArmies }) =>
      twoPlayers?.neutrals === 1
        ? `${startingArmies[2]} armate a testa, con un colore neutrale`
        : `${startingArmies[2]} armate a testa, con ${inWords(twoPlayers?.neutrals ?? 0)} colori neutrali`,
    detail: byBox(
      'Anche il colore neutrale riceve 40 armate. A turno, ognuno piazza due armate proprie e una neutrale.',
      {
        'germany-2004':
          'Ogni colore neutrale riceve 6 territori e 24 armate. A turno, ognuno piazza tre armate proprie e una di ogni colore neutrale. Il regolamento ha anche una variante in cui i neutrali diventano alleati.',
        risiko: '',
      },
    ),
    points: {
      'attack-them': 'Puoi attaccare un territorio neutrale come qualsiasi altro.',
      'they-attack': byBox(
        'Le armate neutrali non possono attaccare né spostarsi: si difendono soltanto.',
        {
          'germany-2004':
            'Tranne che nella variante con gli alleati, le armate neutrali non possono attaccare né spostarsi.',
        },
      ),
      'they-grow': byBox('A partita iniziata, le armate neutrali non ricevono rinforzi.', {
        'germany-2004':
          'Tranne che nella variante con gli alleati, i colori neutrali non ricevono nuove armate dopo la preparazione.',
      }),
      'who-rolls':
        'Quando attacchi un territorio neutrale, i dadi di difesa li lancia l’altro giocatore.',
      'win-without':
        'Puoi vincere senza battere i neutrali, conquistando tutti i territori dell’altro giocatore.',
      neutral:
        'Nella partita a due, le armate neutrali non sono di nessuno dei giocatori e di solito si difendono soltanto.',
    },
  },
  teams: {
    question: 'Si può giocare a squadre?',
    answer: byBox('Il gioco non prevede squadre: ognuno gioca per sé.', {
      'germany-2004':
        'Da quattro a sei giocatori possono formare due squadre, sedendosi alternati, e vince la prima squadra che elimina un avversario.',
    }),
    margin: 'Solo l’edizione 2003-04 ha una partita a squadre, da quattro a sei giocatori.',
    points: {
      'win-together': 'Due giocatori non possono vincere insieme: il vincitore è uno solo.',
      'attack-teammate': 'Nella partita a squadre non puoi attaccare un compagno.',
      'share-territory':
        'Nella partita a squadre i compagni possono avere armate sullo stesso territorio.',
    },
  },
};

function inFewLines({ territories, leastReinforcement, tiesGoTo }: InForce): string {
  return [
    territories === 'claimed'
      ? 'Per cominciare, scegliete a turno i territori, poi ognuno piazza sui propri il resto delle armate iniziali.'
      : 'Per cominciare, distribuite i territori, poi ognuno piazza sui propri il resto delle armate iniziali.',
    leastReinforcement > 0
      ? `Il tuo turno inizia con le nuove armate: una ogni tre territori, con un minimo di ${inWords(leastReinforcement)}, più quelle per i continenti interi.`
      : 'Il tuo turno inizia con le nuove armate: una ogni tre territori, più quelle per i continenti interi.',
    `Poi, se vuoi, attacchi. Si confronta il dado più alto con il più alto, e in caso di pareggio vince ${ROLES[tiesGoTo]}.`,
    'Poi, se vuoi, fai un solo spostamento strategico tra i tuoi territori.',
    'Un turno con una conquista vale una carta, e un tris di carte si gioca in cambio di armate.',
  ].join('\n');
}
