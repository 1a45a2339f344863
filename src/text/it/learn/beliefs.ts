import { inForce } from '../../../rulebook/case.js';
import type { InForce } from '../../../rulebook/ruling.js';
import type { BoxId } from '../../../rules/edition.js';
import type { BeliefId } from '../../../tutor/learn/belief.js';
import { TAUGHT } from '../../../tutor/learn/exercise.js';
import { MISCONCEPTION_TEXT } from '../misconceptions.js';

interface BeliefText {
  readonly belief: string;
  readonly truth: string | ((rules: InForce) => string);
}

const BELIEF_TEXT: Readonly<Record<BeliefId, BeliefText>> = {
  ...MISCONCEPTION_TEXT,
  // A lesson also meets this belief on rolls where one side lost both pairs.
  'first-pair-only': {
    ...MISCONCEPTION_TEXT['first-pair-only'],
    truth: 'La seconda coppia conta sempre.',
  },
  'three-armies-roll-three': {
    belief: 'Con tre armate sul territorio l’attaccante lancia tre dadi, e con due ne lancia due.',
    truth: 'L’attaccante deve avere più armate che dadi.',
  },
  'defender-keeps-one-back': {
    belief: 'Il difensore tiene indietro un’armata.',
    truth:
      'Solo l’attaccante tiene indietro un’armata. Con due armate il difensore può lanciare due dadi.',
  },
  'defender-looks-first': {
    belief: 'Il difensore può vedere prima il lancio dell’attaccante.',
    truth: 'Entrambi dichiarano quanti dadi usano, poi lanciano insieme.',
  },
  'one-army-moves-in': {
    belief: 'Per occupare basta sempre un’armata.',
    truth: 'Si occupa con almeno un’armata per ogni dado dell’ultimo lancio d’attacco.',
  },
  'defender-is-favorite': {
    belief: 'Grazie ai pareggi, il favorito è il difensore.',
    truth: 'Avere più dadi conta più dei pareggi.',
  },
  'one-die-holds-better': {
    belief: 'Con un dado ci si difende meglio che con due.',
    truth: 'Con un dado rischi meno a ogni lancio, ma salvi il territorio meno spesso.',
  },

  'claims-taken': {
    belief: 'Si può prendere qualsiasi territorio.',
    truth: 'Puoi prendere solo un territorio libero.',
  },
  'rounds-up': {
    belief: 'Se avanzano territori, si arrotonda per eccesso.',
    truth: 'Dividi i tuoi territori per tre e ignora il resto.',
  },
  'counts-part-of-continent': {
    belief: 'Anche una parte di continente dà armate.',
    truth: 'Un continente dà armate solo se è tutto tuo.',
  },
  'forgets-continent': {
    belief: 'Solo i territori danno armate.',
    truth: 'Hai tutto il Sud America, e anche il continente dà armate.',
  },
  'forgets-least': {
    belief: 'Un piccolo impero riceve solo una o due armate.',
    truth: 'Ricevi sempre almeno tre armate.',
  },
  miscounts: {
    belief: '',
    truth: 'Conta un’armata ogni tre territori e aggiungi quelle dei continenti interi.',
  },
  'not-a-set': {
    belief: 'Vanno bene tre carte qualsiasi.',
    truth: 'Un tris è fatto di tre carte uguali, oppure di una per tipo.',
  },
  'trades-late': {
    belief: 'Un tris si può giocare in qualsiasi momento.',
    truth: 'Il tris si gioca all’inizio del tuo turno, prima di attaccare.',
  },
  'keeps-five-cards': {
    belief: 'Puoi accumulare quante carte vuoi.',
    truth: 'Con cinque o più carte devi giocare un tris.',
  },
  'not-yours': {
    belief: 'I rinforzi si possono mettere ovunque.',
    truth: 'Quello è dell’avversario. Le tue armate vanno sui tuoi territori.',
  },
  'attacks-from-rival': {
    belief: 'Un attacco può partire da qualsiasi territorio.',
    truth: 'Quello è dell’avversario. L’attacco parte da un tuo territorio.',
  },
  'fortifies-rival': {
    belief: 'Puoi spostare armate su qualsiasi territorio.',
    truth: 'Quello è dell’avversario. Lo spostamento va da un tuo territorio a un altro dei tuoi.',
  },
  'attacks-with-one': {
    belief: 'Si può attaccare da un territorio con una sola armata.',
    truth: 'Un’armata deve restare indietro, quindi per attaccare ne servono almeno due.',
  },
  'no-border': {
    belief: 'Si può attaccare qualsiasi territorio.',
    truth: 'I due territori devono toccarsi o essere uniti da una linea.',
  },
  'attacks-after-fortifying': {
    belief: 'Dopo lo spostamento strategico puoi attaccare ancora.',
    truth: 'Quando passi allo spostamento strategico, per questo turno hai finito di attaccare.',
  },
  'moves-too-few': {
    belief: 'Puoi occupare con quante armate vuoi.',
    truth: 'Occupa con almeno un’armata per ogni dado che hai appena lanciato.',
  },
  'leaves-none': {
    belief: 'Possono partire tutte le armate.',
    truth: 'Un’armata deve sempre restare indietro.',
  },
  'too-far': {
    belief: 'Le armate si possono spostare ovunque.',
    truth: ({ box, fortifyTo }) =>
      box && fortifyTo === 'neighbor'
        ? 'Puoi spostare le armate solo in un territorio confinante.'
        : 'Lo spostamento non può passare per i territori dell’avversario.',
  },
  'card-for-each': {
    belief: 'Ogni conquista vale una carta.',
    truth: 'In un turno peschi una sola carta, non importa quanti territori hai conquistato.',
  },
  'miscounts-cards': {
    belief: '',
    truth: 'Se nel turno hai conquistato qualcosa peschi una carta, altrimenti nessuna.',
  },
};

export const beliefText = {
  belief: (id: BeliefId) => BELIEF_TEXT[id].belief,
  truth(id: BeliefId, box: BoxId | null = null) {
    const { truth } = BELIEF_TEXT[id];
    return typeof truth === 'string' ? truth : truth(inForce({ box, variant: TAUGHT }));
  },
};
