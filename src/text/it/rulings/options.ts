import type { OPTIONS } from '../../../rulebook/options.js';
import { byBox, type Sentences, type WordsFor } from '../../ruling-words.js';

/** Today's box follows the 1993 one where nothing else is known of it. The other two booklets have no such rule. */
const unlessAbsent = (rule: string, absent: string): Sentences =>
  byBox(rule, { 'germany-2004': absent, risiko: absent });

export const options: WordsFor<typeof OPTIONS> = {
  'card-reroll': {
    question: 'Si può usare una carta per rilanciare?',
    answer: unlessAbsent(
      'Il difensore non può mai rilanciare, e l’attaccante può farlo solo con una regola facoltativa per esperti del 1993.',
      'Nessuno può ripetere un lancio regolare, né con una carta né senza.',
    ),
    margin: 'L’edizione 2003-04 non ha questa variante.',
    detail: unlessAbsent(
      'Il regolamento lo permette una volta per battaglia, che noi intendiamo come una volta per lancio. Non dice di chi sia il dado, quindi questo tutor ne rilancia uno dell’attaccante.',
      '',
    ),
    points: {
      defender: 'Il difensore non può rilanciare, né con una carta né senza.',
      attacker: 'Nel gioco standard l’attaccante non può rilanciare, né con una carta né senza.',
      'expert-rule':
        'Con una regola facoltativa del 1993, l’attaccante che mostra la carta di uno dei due territori può rilanciare un dado.',
      'keep-the-card':
        'Con quella regola facoltativa, la carta che mostri per rilanciare resta a te.',
      'both-cards':
        'Avere le carte di entrambi i territori non dà un secondo rilancio, nemmeno con la regola facoltativa.',
      reroll:
        'Rilanciare significa tirare di nuovo un dado, cosa che il gioco standard non permette dopo un lancio regolare.',
    },
  },
  commander: {
    question: 'Che cosa fa il comandante?',
    answer: unlessAbsent(
      'Il comandante è una regola facoltativa per esperti del 1993: una volta per turno l’attaccante può girare sul 6 un dado appena lanciato.',
      'In questa edizione il comandante non c’è, quindi nessuno può cambiare un dado.',
    ),
    margin: 'Nell’edizione 2003-04 il comandante non c’è.',
    detail: ({ defenseModifier }) =>
      defenseModifier ? 'I dadi di difesa si modificano prima del confronto.' : '',
    points: {
      standard: 'Nel gioco standard non puoi girare un dado sul 6, perché il comandante non c’è.',
      twice: 'Non puoi usare il comandante più di una volta per turno.',
      defender: 'Il difensore non può usare il comandante.',
      'against-a-six': ({ tiesGoTo }) =>
        tiesGoTo === 'defender'
          ? 'Il 6 del comandante perde comunque contro un 6 del difensore.'
          : 'Il 6 del comandante vince il pareggio contro un 6 del difensore.',
    },
  },
  editions: {
    question: 'Nelle altre edizioni i dadi cambiano?',
    answer:
      'In alcune edizioni i dadi cambiano: RisiKo! permette tre dadi di difesa, Risk Legacy li modifica, e nell’app Global Domination una capitale ne lancia tre e gli zombi perdono i pareggi.',
    detail:
      'Scegli la tua edizione, e anche tutte le altre regole la seguiranno. Non trattiamo le edizioni con le stelle sulle carte, del 2008 e del 2010.\nQuesto tutor non risolve i lanci delle versioni Il Signore degli Anelli, Star Wars, Il Trono di Spade e 2210 A.D., né quelli con i dadi premio del 2008 o con il Balanced Blitz, perché le nostre fonti in proposito sono incomplete.',
    points: {
      'risk-boxes':
        'L’edizione attuale, quella del 1993 e quella 2003-04 risolvono un lancio allo stesso modo.',
    },
    elsewhere: {
      eightSided:
        'I comandanti, e chi difende in una stazione spaziale, lanciano dadi a otto facce.',
      knights:
        'Ogni cavaliere aggiunge uno al dado più alto, anche oltre il sei. Macchine d’assedio e fortificazioni danno dadi a otto facce.',
      missiles:
        'Il missile di un giocatore qualsiasi trasforma un dado in un 6 che non si può più cambiare.',
      leaders: 'Un condottiero aggiunge uno al dado più alto.',
    },
  },
  'expert-rules': {
    question: 'Quali sono le regole per esperti?',
    answer: ({ hasExpertRules }) =>
      hasExpertRules
        ? 'L’edizione del 1993 ha cinque regole facoltative per esperti: tris che salgono di valore più lentamente, spostamenti più liberi, un limite di 12 armate, il rilancio con carta e il comandante.'
        : 'Per quanto ne sappiamo, questa edizione non ha regole per esperti.',
    margin: 'Non ne risultano né nell’edizione attuale né nell’edizione 2003-04.',
    detail: byBox('', {
      risiko:
        'Ha due varianti tutte sue: il finale a tempo (Time Attack) e un’armata in più per tutti a ogni turno (pp. 11, 12).',
    }),
    points: {
      mix: 'Potete usare una qualsiasi delle regole per esperti del 1993 senza le altre.',
      'leave-out': 'Le regole per esperti del 1993 valgono solo se siete d’accordo di usarle.',
    },
  },
};
