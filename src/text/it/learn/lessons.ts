import type { LessonId } from '../../../tutor/learn/lessons.js';

interface LessonText {
  readonly title: string;
  /** One for each of the first exercises. They run out, so that the help fades. */
  readonly hints: readonly string[];
  readonly takeaway: string;
}

export const LESSON_TEXT: Readonly<Record<LessonId, LessonText>> = {
  'first-roll': {
    title: 'Il primo lancio',
    hints: ['È in mano al difensore.', 'Il dado più basso perde un’armata.', 'Si lancia insieme.'],
    takeaway: 'Chi ha il dado più basso perde un’armata.',
  },
  ties: {
    title: 'I pareggi',
    hints: ['L’attaccante deve fare un numero più alto.', 'Due dadi a testa fanno due confronti.'],
    takeaway: 'In caso di pareggio vince il difensore.',
  },
  pairing: {
    title: 'Due confronti',
    hints: ['Il più alto va contro il più alto.', 'Risolvi ogni coppia per conto suo.'],
    takeaway: 'Metti in ordine i dadi e risolvi entrambe le coppie.',
  },
  'how-many-dice': {
    title: 'Quanti dadi',
    hints: [
      'Un’armata resta indietro. Ogni altra vale un dado, fino a tre.',
      'Ogni armata vale un dado, fino a due.',
      'Conta i confronti.',
    ],
    takeaway: 'Prima si dichiarano i dadi: al massimo tre contro due.',
  },
  capture: {
    title: 'La conquista',
    hints: ['Resta una sola armata.', '', 'Entra un’armata per ogni dado d’attacco.'],
    takeaway: 'Occupa con almeno un’armata per ogni dado, e lasciane indietro una.',
  },
  'second-pair': {
    title: 'La seconda coppia',
    hints: ['Risolvi anche la coppia successiva.'],
    takeaway: 'La seconda coppia conta sempre, la somma dei dadi mai.',
  },
  'spare-dice': {
    title: 'I dadi in più',
    hints: ['Conta i confronti, non i dadi.'],
    takeaway: 'Un dado senza avversario non vince niente e non costa niente.',
  },
  're-rolls': {
    title: 'Carte e rilanci',
    hints: [],
    takeaway: 'Può rilanciare solo l’attaccante, e solo con una regola per esperti.',
  },
  'the-edge': {
    title: 'Chi è favorito',
    hints: ['Ricorda chi vince in caso di pareggio.'],
    takeaway:
      'I pareggi favoriscono il difensore, ma avere più dadi conta di più. Più dadi aiutano sia in attacco sia in difesa.',
  },
};
