import type { COMPARING } from '../../../rulebook/comparing.js';
import type { InForce } from '../../../rulebook/ruling.js';
import { inWords, ROLES } from '../wording.js';
import { opponentOf } from '../../../rules/side.js';
import type { WordsFor } from '../../ruling-words.js';

const winner = ({ tiesGoTo }: InForce) => ROLES[tiesGoTo];
const loser = ({ tiesGoTo }: InForce) => ROLES[opponentOf(tiesGoTo)];

export const comparing: WordsFor<typeof COMPARING> = {
  ties: {
    question: 'Chi vince in caso di pareggio?',
    answer: (rules) =>
      `In caso di pareggio vince ${winner(rules)}, quindi ${loser(rules)} perde un’armata per ogni confronto finito pari.`,
    detail: ({ defenseModifier }) =>
      defenseModifier ? 'Prima modifica i dadi di difesa, poi guarda se ci sono pareggi.' : '',
    points: {
      'attacker-wins': ({ tiesGoTo }) =>
        tiesGoTo === 'attacker'
          ? 'In questa battaglia speciale, in caso di pareggio vince l’attaccante.'
          : 'L’attaccante non può vincere un pareggio: lo vince sempre il difensore.',
      'roll-again': (rules) => `In caso di pareggio non puoi rilanciare: vince ${winner(rules)}.`,
      'break-it': (rules) =>
        `Non puoi decidere un pareggio con un altro dado, né con il numero di armate: vince ${winner(rules)}.`,
      'costs-nobody': (rules) =>
        `Un pareggio costa sempre un’armata a qualcuno, e a perderla è ${loser(rules)}.`,
      'costs-both': (rules) =>
        `Un pareggio non costa mai un’armata a entrambi: la perde solo ${loser(rules)}.`,
      sixes: (rules) => `Anche 6 contro 6 è un pareggio, e lo vince ${winner(rules)}.`,
      'second-pair': (rules) =>
        `Un pareggio nel secondo confronto lo vince ${winner(rules)}, proprio come nel primo.`,
      'both-pairs': (rules) =>
        `Se entrambi i confronti finiscono pari, ${loser(rules)} perde due armate.`,
      tie: (rules) =>
        `C’è un pareggio quando due dadi a confronto mostrano lo stesso numero, e lo vince ${winner(rules)}.`,
    },
    elsewhere: { same: 'In caso di pareggio vince il difensore.' },
  },
  pairing: {
    question: 'Quali dadi si confrontano?',
    answer:
      'Ognuno mette in ordine i suoi dadi: si confronta il più alto con il più alto, poi il secondo con il secondo.',
    detail: ({ defenseModifier }) =>
      defenseModifier ? 'Modifica i dadi di difesa prima di metterli in ordine.' : '',
    points: {
      choose:
        'Non puoi scegliere quali dadi confrontare: il più alto va sempre contro il più alto.',
      'use-twice': 'Un dado non può batterne due, perché ogni dado si confronta una volta sola.',
      'as-landed':
        'L’ordine in cui sono caduti i dadi non conta, perché prima si ordinano per valore.',
      'top-two': 'Con tre dadi contro due contano i due più alti, e il più basso resta fuori.',
      'single-die': 'Un dado singolo si confronta solo con il dado più alto dell’avversario.',
      pair: 'Una coppia, o confronto, è formata da un dado d’attacco e dal dado di difesa che ha di fronte.',
    },
  },
  'second-pair': {
    question: 'La seconda coppia di dadi conta?',
    answer: ({ mostDice }) =>
      mostDice.defender > 2
        ? 'La seconda coppia conta sempre se entrambi hanno lanciato due o più dadi, e conta anche la terza se entrambi ne hanno lanciati tre.'
        : 'La seconda coppia conta sempre se entrambi hanno lanciato due o più dadi.',
    points: {
      counts: 'Devi confrontare anche la seconda coppia, chiunque abbia vinto la prima.',
      'both-lose':
        'Entrambi possono perdere un’armata nello stesso lancio, se vincono un confronto a testa.',
      'third-pair': ({ mostDice }) =>
        mostDice.defender > 2
          ? 'Conta anche la terza coppia, se entrambi hanno lanciato tre dadi.'
          : 'Non c’è mai una terza coppia, perché il difensore lancia al massimo due dadi.',
      'one-die': 'Non c’è una seconda coppia se uno dei due ha lanciato un solo dado.',
    },
  },
  'spare-dice': {
    question: 'Che cosa fa il dado che avanza?',
    answer:
      'Un dado senza avversario non conta: non vince niente, non costa niente e non decide i pareggi.',
    detail:
      'Conviene comunque lanciare un dado in più, perché si confrontano solo i tuoi dadi più alti.',
    points: {
      wins: 'Un dado senza avversario non può togliere un’armata, per quanto sia alto.',
      costs: 'Un dado senza avversario non può costarti un’armata, per quanto sia basso.',
    },
  },
  'totals-and-doubles': {
    question: 'La somma dei dadi o i doppi contano?',
    answer:
      'I dadi non si sommano mai, e non contano né i doppi, né i tripli, né di quanto si vince.',
    points: {
      add: 'Non puoi sommare i tuoi dadi: ognuno si confronta per conto suo.',
      doubles: 'Doppi e tripli non ti danno e non ti costano niente in più.',
      margin: 'Anche un confronto vinto di molto toglie una sola armata.',
      'six-or-one': 'Un 6 o un 1 non ha effetti speciali: si confronta come ogni altro numero.',
      double:
        'Fai un doppio quando due tuoi dadi mostrano lo stesso numero, e in questo gioco non conta niente.',
    },
  },
  'loss-cap': {
    question: 'Quante armate può costare un lancio?',
    answer: ({ mostDice }) =>
      `Un lancio costa all’attaccante al massimo un’armata per ogni dado lanciato, e nessuno dei due ne perde più di ${inWords(mostDice.defender)}.`,
    detail: 'Conta i dadi di chi ne ha lanciati meno: tante sono le armate che cadono in tutto.',
    points: {
      three: ({ mostDice }) =>
        mostDice.defender > 2
          ? 'Puoi perdere tre armate in un lancio, se entrambi avete lanciato tre dadi.'
          : 'Non puoi perdere tre armate in un lancio: il massimo è due.',
      'one-attack-die': 'Se l’attaccante lancia un solo dado, in tutto può cadere una sola armata.',
      'one-defense-die':
        'Se il difensore lancia un solo dado, in tutto può cadere una sola armata.',
      'defender-two':
        'L’uno o l’altro giocatore può perdere due armate in un lancio, se entrambi hanno lanciato almeno due dadi.',
      'whole-stack':
        'Ogni confronto perso ti costa una sola armata, non importa quante ne hai sul territorio.',
    },
  },
};
