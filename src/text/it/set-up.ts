import { BOX_TEXT } from './boxes.js';
import {
  type SetUpStep,
  type SetUpAnswers,
  territoriesOfNeutral,
} from '../../rulebook/set-up-steps.js';
import { inWords, quoted, armiesInWords } from './wording.js';
import { capitalize } from '../formats.js';
import { type BoxRules, rulesOf } from '../../rules/box.js';
import { type BoxId } from '../../rules/edition.js';
import { TERRITORIES } from '../../rules/map.js';

export const setUpText = {
  close: 'Esci dalla preparazione',
  position: (at: number, count: number) => `${at} di ${count}`,
  howMany: 'In quanti giocate?',
  whichBox: 'Che edizione avete?',
  missions: 'Gioca con gli obiettivi segreti',
  missionsHint: 'Per la prima partita vi consigliamo di farne a meno.',
  needsAnswers: 'Scegli il numero di giocatori e l’edizione.',
  noGameFor(box: BoxId, players: number) {
    const { least, most } = rulesOf(box).players;
    return players > most
      ? `${capitalize(BOX_TEXT[box].called)} ha solo ${inWords(most)} colori, quindi si può giocare al massimo in ${inWords(most)}.`
      : `${capitalize(BOX_TEXT[box].called)} non prevede partite in ${inWords(players)}. Servono almeno ${inWords(least)} giocatori.`;
  },
  notPlayers: (typed: number | string) =>
    `I giocatori vanno da due a sei, quindi ${quoted(typed)} non va bene.`,
  next: 'Passo successivo',
  back: 'Indietro',
  start: 'Inizia il primo turno',
  replaces: 'Questa partita sostituisce quella in corso, che puoi recuperare con «Annulla».',
  armiesEach: (players: number) => `armate a testa, con ${inWords(players)} giocatori`,
  highest: 'il più alto',
};

/** What to do, and what else it helps to know. */
type Told = readonly [task: string, more: string];

const STEPS: Readonly<Record<SetUpStep, (table: SetUpAnswers, rules: BoxRules) => Told>> = {
  armies({ way, players }, { startingArmies, twoPlayers, pieces }) {
    const task = `Ognuno sceglie un colore e prende ${startingArmies[players]} armate.`;
    const worth =
      'flag' in pieces
        ? 'Un carrarmato vale 1 armata e una bandierina 10. Cominciate con i carrarmati.'
        : 'Un soldato (fante) vale 1 armata, un cavallo (cavaliere) 5 e un cannone 10. Cominciate con i soldati.';
    if (way !== 'two' || !twoPlayers) return [task, worth];
    return [
      task,
      twoPlayers.neutrals === 1
        ? `Prendetene anche ${twoPlayers.neutralArmies} di un terzo colore, che è neutrale e si limita a difendersi. ${worth}`
        : `Prendetene anche ${twoPlayers.neutralArmies} di ciascuno degli altri colori, che sono neutrali e si limitano a difendersi. ${worth}`,
    ];
  },

  roll: (_, { firstTurn }) => [
    'Ognuno lancia un dado, e comincia chi fa il numero più alto.',
    firstTurn === 'ties-rolled-again'
      ? 'Se c’è un pareggio sul numero più alto, rilanciate. Chi comincia dà anche le carte, e si prosegue verso sinistra.'
      : 'Si prosegue verso sinistra. Se c’è un pareggio sul numero più alto, vi consigliamo di rilanciare.',
  ],

  missions(_, { goal, missionsEach }) {
    if (goal === 'objective') {
      return [
        'Mescolate le carte obiettivo e datene una a ogni giocatore.',
        'Ognuno tiene segreta la sua, che gli dice come vincere. Le altre tornano nella scatola.',
      ];
    }
    return missionsEach === 1
      ? [
          'Mescolate le carte obiettivo e datene una a ogni giocatore.',
          'Prima togliete quelle che nominano un colore che nessuno usa. Ognuno tiene segreta la sua, e le altre tornano nella scatola senza che nessuno le guardi.',
        ]
      : [
          `Dividete gli obiettivi in ${inWords(missionsEach)} mazzetti in base al dorso, poi ognuno ne pesca uno da ogni mazzetto.`,
          'Prima mescolate ogni mazzetto. Ognuno tiene segreti i suoi, e gli altri tornano nella scatola senza che nessuno li guardi.',
        ];
  },

  claim: () => [
    'A turno, mettete un’armata su un territorio libero.',
    `Un territorio è una zona della plancia con un suo nome. Continuate finché non sono presi tutti e ${TERRITORIES.length}.`,
  ],

  deal({ way, players }, { twoPlayers }) {
    const task =
      'Distribuite le carte territorio, poi ognuno mette un’armata su ogni territorio che ha ricevuto.';
    if (way === 'two' && twoPlayers) {
      const { territories, neutrals } = twoPlayers;
      const each = territoriesOfNeutral(twoPlayers);
      return [
        task,
        `Lasciate fuori gli obiettivi e i due jolly, che non mostrano territori. Ognuno di voi riceve ${territories} territori. ${neutrals === 1 ? 'Il' : 'Ogni'} colore neutrale ne riceve ${each}, con una sua armata su ciascuno.`,
      ];
    }
    return [
      task,
      TERRITORIES.length % players === 0
        ? 'Lasciate fuori i due jolly, che non mostrano territori. Mescolate e cominciate dalla sinistra del mazziere.'
        : 'Lasciate fuori i due jolly, che non mostrano territori. Mescolate e cominciate dalla sinistra del mazziere. Due di voi ricevono una carta in più.',
    ];
  },

  place({ way }, { territories, twoPlayers }) {
    const more = 'Continuate finché tutte le armate che avete preso non sono sulla plancia.';
    if (way === 'two' && twoPlayers) {
      return [
        `A turno, ognuno aggiunge ${armiesInWords(twoPlayers.placed)} sui propri territori.`,
        twoPlayers.neutrals === 1
          ? `Ogni volta aggiungete anche un’armata neutrale su un territorio neutrale. ${more}`
          : `Ogni volta aggiungete anche un’armata di ciascun colore neutrale su un territorio di quel colore. ${more}`,
      ];
    }
    return [
      territories === 'dealt'
        ? 'A turno, ognuno aggiunge tre armate sui propri territori.'
        : 'A turno, ognuno aggiunge un’armata su un proprio territorio.',
      `${more} Su un territorio possono starne quante volete.`,
    ];
  },

  deck({ way }, { territories, missionsEach }) {
    const wereDealt =
      way === 'two' || territories === 'dealt' || (way === 'missions' && missionsEach === 1);
    const task = wereDealt
      ? 'Raccogliete le carte territorio, mescolatele con i due jolly e posate il mazzo coperto.'
      : way === 'world'
        ? 'Togliete le carte obiettivo, mescolate le altre e posate il mazzo coperto.'
        : 'Mescolate le carte territorio con i due jolly e posate il mazzo coperto.';
    return [
      task,
      way === 'world'
        ? 'Una carta obiettivo descrive un compito e non mostra territori. Nessuno comincia con carte in mano: si ottengono conquistando.'
        : 'Nessuno comincia con queste carte in mano. Si ottengono conquistando territori.',
    ];
  },

  track: () => [
    'Mettete il cavaliere dorato accanto al 4 sul tracciato della plancia.',
    'Indica quante armate vale il prossimo tris, e avanza a ogni tris giocato.',
  ],

  'roll-again': () => [
    'Ognuno lancia di nuovo un dado.',
    'Chi fa il numero più alto gioca il primo turno, e si prosegue verso sinistra.',
  ],

  play({ way }, { goal, missionsEach, firstTurn }) {
    const goals = {
      world: `Vince chi conquista tutti i ${TERRITORIES.length} territori.`,
      two: 'Vince chi conquista tutti i territori dell’altro giocatore.',
      missions:
        goal === 'objective'
          ? 'Vince chi raggiunge per primo il proprio obiettivo segreto.'
          : missionsEach === 1
            ? 'Vince chi raggiunge per primo il proprio obiettivo segreto.'
            : `Vince chi raggiunge per primo tutti e ${inWords(missionsEach)} i propri obiettivi.`,
    };
    return [
      goals[way],
      firstTurn === 'second-roll'
        ? 'Comincia chi ha vinto l’ultimo lancio. Vi guideremo turno per turno.'
        : 'Comincia chi ha fatto il numero più alto. Vi guideremo turno per turno.',
    ];
  },
};

export function tellStep(step: SetUpStep, table: SetUpAnswers): Told {
  return STEPS[step](table, rulesOf(table.box));
}
