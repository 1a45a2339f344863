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
    question: 'Un’armata deve restare sul territorio?',
    answer:
      'Un’armata deve sempre restare di presidio, quindi da un territorio con una sola armata non si può attaccare.',
    points: {
      'attack-with-one': 'Non puoi attaccare da un territorio che ha una sola armata.',
      'attack-with-all':
        'Non puoi attaccare con tutte le armate di un territorio: una deve restare lì.',
      empty: 'Non puoi lasciare vuoto un territorio: deve sempre restarci almeno un’armata.',
      'lose-own':
        'Attaccando non puoi perdere il tuo territorio, perché un’armata resta sempre lì.',
    },
  },
  'move-in': {
    question: 'Con quante armate si occupa un territorio conquistato?',
    answer:
      'Occupi il territorio con almeno tante armate quanti erano i dadi del tuo ultimo lancio, e al massimo con tutte tranne una.',
    points: {
      least: 'Devi occupare il territorio con almeno un’armata per ogni dado che hai lanciato.',
      'at-once': 'Devi occupare subito il territorio conquistato, anche se preferiresti di no.',
      'keep-some':
        'Non occorre occupare con tutte le armate: ne basta una per ogni dado che hai lanciato.',
      more: 'Puoi occupare con più armate dei dadi che hai lanciato, purché una resti indietro.',
      all: 'Non puoi occupare con tutte le armate: una deve restare indietro.',
      later:
        'Iniziato un altro attacco, non puoi portare altre armate sul territorio conquistato, se non con lo spostamento strategico.',
      'from-elsewhere':
        'Non puoi occupare con armate di un territorio diverso da quello da cui hai attaccato.',
      'last-roll': 'Solo i dadi del tuo ultimo lancio decidono con quante armate devi occupare.',
      'move-in':
        'Occupare significa portare le armate che hanno attaccato sul territorio che hai appena conquistato.',
    },
    elsewhere: { most: 'Si può occupare al massimo con le armate dell’ultimo lancio.' },
  },
  'stop-attacking': {
    question: 'L’attaccante può fermarsi o cambiare bersaglio?',
    answer:
      'L’attaccante può fermarsi tra un lancio e l’altro, cambiare bersaglio, tornare a quello di prima e attaccare quante volte vuole in un turno.',
    points: {
      stop: 'Puoi smettere di attaccare dopo qualsiasi lancio, senza dover combattere fino in fondo.',
      switch: 'Puoi passare a un altro bersaglio senza aver finito con il primo.',
      'come-back':
        'Puoi tornare ad attaccare un territorio che hai già attaccato nello stesso turno.',
      onward: 'Puoi attaccare da un territorio che hai appena conquistato.',
      often: 'In un turno puoi attaccare quante volte vuoi e quanti territori vuoi.',
      'several-players': 'Puoi attaccare più giocatori diversi nello stesso turno.',
      'after-a-loss':
        'Dopo aver perso puoi continuare ad attaccare, da qualsiasi territorio che abbia ancora almeno 2 armate.',
      'take-back': 'Non puoi annullare un attacco dopo che i dadi sono stati lanciati.',
    },
  },
  'one-territory': {
    question: 'Tra quali territori si può combattere?',
    answer:
      'A ogni lancio combattono due soli territori, che devono toccarsi o essere collegati da una linea sul mare.',
    points: {
      pool: 'Non puoi attaccare da due territori nello stesso lancio, né sommare le loro armate.',
      'one-after-another':
        'Puoi attaccare lo stesso territorio prima da una parte e poi da un’altra.',
      'two-targets': 'Non puoi attaccare due territori con un solo lancio.',
      'far-away': 'Non puoi attaccare un territorio che non confina con quello da cui attacchi.',
      'top-up':
        'Tra un lancio e l’altro di un attacco non puoi far arrivare armate da un altro territorio.',
      own: 'Non puoi attaccare un tuo territorio.',
      attack:
        'Attaccare significa lanciare i dadi contro un territorio avversario che confina con il tuo, per provare a conquistarlo.',
    },
  },
  'no-retreat': {
    question: 'Il difensore può ritirarsi o conquistare territori?',
    answer:
      'Il difensore deve restare dov’è e lanciare i dadi, e se vince non guadagna alcun territorio.',
    points: {
      'pull-out': 'Il difensore non può ritirarsi, né portare via armate durante un attacco.',
      refuse:
        'Il difensore non può rifiutarsi di lanciare, né cedere il territorio senza combattere.',
      'win-land':
        'Il difensore non può prendere il territorio dell’attaccante vincendo una battaglia.',
      'strike-back': 'Non puoi contrattaccare finché non arriva il tuo turno.',
      retreat:
        'Ritirarsi vorrebbe dire togliere da una battaglia le armate che difendono, e le regole non lo prevedono.',
    },
  },
  pieces: {
    question: 'Quanto valgono le pedine, e quelle grandi combattono meglio?',
    answer: byPieces(
      'Il fante vale 1 armata, il cavaliere 5 e il cannone 10, e nessuno dei tre dà un bonus.',
      'Un carrarmato vale 1 armata e una bandierina 10, e nessuno dei due dà un bonus.',
    ),
    points: {
      bonus: byPieces(
        'Cavalieri e cannoni non combattono meglio dei fanti che rappresentano.',
        'Una bandierina non combatte meglio dei dieci carrarmati che rappresenta.',
      ),
      'whole-piece':
        'Un confronto perso costa un’armata, non un’intera pedina grande, quindi cambiala con pedine più piccole.',
      'lone-piece':
        'Una pedina grande conta per tutte le armate che rappresenta, quindi può attaccare da sola.',
      change: 'Durante la partita puoi cambiare pedine piccole con pedine grandi di pari valore.',
      army: byPieces(
        'Un’armata corrisponde a un fante, e tutte le tue forze si contano in armate.',
        'Un’armata corrisponde a un carrarmato, e tutte le tue forze si contano in armate.',
      ),
      infantry: byPieces(
        'Il fante è il soldato a piedi e vale 1 armata. È anche un simbolo delle carte.',
        'Il fante è il soldato a piedi, uno dei tre simboli delle carte.',
      ),
      cavalry: byPieces(
        'Il cavaliere è il soldato a cavallo e vale 5 armate. È anche un simbolo delle carte.',
        'Il cavaliere è il soldato a cavallo, uno dei tre simboli delle carte.',
      ),
      artillery: byPieces(
        'Il cannone è l’artiglieria e vale 10 armate. È anche un simbolo delle carte.',
        'Il cannone è l’artiglieria, uno dei tre simboli delle carte.',
      ),
    },
  },
  'capture-card': {
    question: 'Quante carte si pescano per le conquiste?',
    answer:
      'Un turno con almeno una conquista vale una sola carta, non importa quanti territori hai preso.',
    points: {
      earned: 'Peschi una carta in ogni turno in cui conquisti almeno un territorio.',
      several: 'Non puoi pescare più di una carta per turno, per quante conquiste tu faccia.',
      'no-capture': 'Non puoi pescare una carta se non hai conquistato un territorio.',
      defending: 'Non puoi guadagnare una carta difendendoti, per quanto ti vada bene.',
      when: 'Peschi la carta alla fine del turno, non subito dopo la conquista.',
      which: 'Peschi la prima carta del mazzo, non quella del territorio che hai conquistato.',
      'with-knock-out':
        'Peschi la tua carta anche nel turno in cui prendi quelle di un giocatore eliminato.',
      card: 'Le carte si guadagnano conquistando territori, e tre che formano un tris si giocano in cambio di armate.',
    },
  },
  'battle-steps': {
    question: 'Come funziona una battaglia?',
    answer:
      'Entrambi scelgono quanti dadi usare e lanciano, si confronta il più alto con il più alto e poi il secondo con il secondo, e ogni confronto perso costa un’armata.',
    detail: 'Si va avanti così finché il territorio è conquistato o l’attaccante si ferma.',
    points: {
      outnumbered: 'Puoi attaccare un territorio che ha più armate del tuo.',
      'without-rolling':
        'Non puoi conquistare un territorio senza lanciare i dadi, per quante armate in più tu abbia.',
      'last-army':
        'Vincere un lancio non basta: conquisti un territorio solo quando cade la sua ultima armata.',
      battle:
        'Chiamiamo battaglia tutti i lanci di un attacco, anche se un regolamento può intendere un solo lancio.',
      capture:
        'Conquistare un territorio significa battere l’ultima armata che lo difende e occuparlo con le tue.',
      roll: 'Un lancio è un tiro dei dadi di entrambi, che poi si confrontano: il più alto con il più alto.',
      dice: 'I dadi decidono le battaglie: si confrontano i più alti di attaccante e difensore, e il minore perde un’armata.',
    },
  },
  blitz: {
    question: 'Esiste il blitz, per risolvere una battaglia in un colpo solo?',
    answer:
      'Nel gioco da tavolo il blitz non esiste, quindi una battaglia si combatte un lancio alla volta.',
    detail:
      'Questo tutor può giocare una battaglia fino in fondo con dadi non truccati: cambia solo la velocità. Sul Balanced Blitz dell’app non ci pronunciamo.',
    points: {
      agreed: 'Puoi affidare una lunga battaglia a un lanciadadi, se siete d’accordo tutti e due.',
      forced:
        'Non puoi obbligare un altro giocatore a risolvere tutta la battaglia in un colpo solo.',
      blitz:
        'Il blitz è un’intera battaglia risolta in un colpo, come nelle app. Nel gioco da tavolo non esiste.',
    },
  },
};
