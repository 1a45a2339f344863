import type { CARDS } from '../../../rulebook/cards.js';
import type { InForce } from '../../../rulebook/ruling.js';
import { and, inWords } from '../wording.js';
import { PAID_SETS, type PaidSet } from '../../../rules/cards.js';
import { byBox, type WordsFor } from '../../ruling-words.js';

export const SET_NAMES: Readonly<Record<PaidSet, string>> = {
  infantry: 'tre fanti',
  cavalry: 'tre cavalieri',
  artillery: 'tre cannoni',
  'one-of-each': 'uno per tipo',
  'wild-and-pair': 'jolly con due uguali',
};

export const cards: WordsFor<typeof CARDS> = {
  'card-sets': {
    question: 'Quali tre carte formano un tris?',
    answer: ({ wildGoesWith }) =>
      wildGoesWith === 'any-two'
        ? 'Un tris è formato da tre carte con lo stesso simbolo, da una carta per simbolo oppure da un jolly con due carte qualsiasi.'
        : 'Un tris è formato da tre carte con lo stesso simbolo, da una carta per simbolo oppure da un jolly con due carte uguali.',
    margin: 'Nell’edizione attuale non è chiaro se il jolly richieda due carte uguali.',
    detail: ({ wildGoesWith }) =>
      wildGoesWith === 'unclear'
        ? 'Non è chiaro se nell’edizione attuale il jolly valga anche con due carte diverse. Con la regola del 1993 vale, quindi potete giocare così.'
        : '',
    points: {
      'three-alike': 'Puoi giocare un tris di tre carte con lo stesso simbolo.',
      'one-of-each': 'Puoi giocare come tris un fante, un cavaliere e un cannone.',
      'wild-and-pair': 'Puoi giocare un jolly con due carte uguali.',
      'wild-and-any': ({ wildGoesWith }) =>
        ({
          'any-two': 'Puoi giocare un jolly con due carte qualsiasi, anche diverse tra loro.',
          pair: 'Non puoi giocare un jolly con due carte diverse: ne servono due uguali.',
          unclear:
            'Con la regola del 1993 il jolly vale con due carte qualsiasi, ma sull’edizione attuale le fonti non concordano.',
        })[wildGoesWith],
      'two-wilds': ({ wildGoesWith }) =>
        ({
          'any-two': 'Puoi giocare i due jolly con una terza carta qualsiasi.',
          pair: 'Non puoi usare i due jolly nello stesso tris: il jolly richiede due carte uguali.',
          unclear:
            'Con la regola del 1993 i due jolly valgono con qualsiasi carta, ma sull’edizione attuale le fonti non concordano.',
        })[wildGoesWith],
      'two-and-one':
        'Non puoi giocare due carte con lo stesso simbolo insieme a una con un simbolo diverso.',
      'two-cards': 'Non puoi giocare una, due o quattro carte: un tris è sempre di tre.',
      'any-territories':
        'Puoi giocare un tris qualunque territorio ci sia sulle carte, anche se non è tuo.',
      'five-cards': 'Tra cinque carte c’è sempre un tris, mentre tra quattro può non esserci.',
      set: 'Un tris è una combinazione valida di tre carte, che giochi in cambio di armate in più.',
      wild: 'Il jolly è una carta con tutti e tre i simboli e nessun territorio, che aiuta a completare un tris.',
    },
  },
  'set-values': {
    question: 'Quante armate vale un tris?',
    answer: setValues,
    margin: 'Nell’edizione 2003-04 i valori si leggono sul tracciato della plancia.',
    detail: byBox('Non trattiamo le edizioni con le stelle sulle carte, del 2008 e del 2010.', {
      'us-1993': 'Con una regola facoltativa per esperti i valori sono 4, 5, 6 e così via (p. 15).',
      'germany-2004':
        'Nella partita con gli obiettivi e in quella a squadre i valori sono fissi: tre fanti 4, tre cavalieri 6, tre cannoni 8 e uno per tipo 10 (pp. 16, 18).',
      risiko: '',
    }),
    points: {
      'everyones-trades': ({ sets, missionSets }) =>
        'fixed' in sets
          ? 'Il valore di un tris non dipende da quanti ne sono già stati giocati.'
          : missionSets
            ? 'Nel gioco standard il valore sale a ogni tris giocato da chiunque.'
            : 'Il valore sale a ogni tris giocato da chiunque, non solo con i tuoi.',
      symbols: ({ sets, missionSets }) =>
        'fixed' in sets
          ? 'I simboli decidono quanto vale un tris, e il jolly con due carte uguali vale più di tutti.'
          : missionSets
            ? 'I simboli decidono il valore di un tris solo nella partita con gli obiettivi e in quella a squadre.'
            : 'I simboli non cambiano il valore di un tris.',
      'keeps-rising':
        'Il valore dei tris sale sempre e non riparte mai: dopo il 15, ognuno vale cinque più del precedente.',
      'second-set': ({ missionSets }) =>
        missionSets
          ? 'Nel gioco standard un secondo tris nello stesso turno prende il valore successivo della scala.'
          : 'Un secondo tris nello stesso turno prende il valore successivo della scala.',
    },
    elsewhere: { same: 'I valori salgono come nel 1993.' },
  },
  'when-to-trade': {
    question: 'Quando si può, o si deve, giocare un tris?',
    answer: ({ mustTradeAt }) =>
      mustTradeAt
        ? `I tris si giocano all’inizio del tuo turno, e puoi tenerli da parte, ma con ${inWords(mustTradeAt)} o più carte devi giocarne uno.`
        : 'I tris si giocano all’inizio del tuo turno, e non c’è un numero di carte che ti obblighi a farlo.',
    detail: ({ hasTimedEnding }) =>
      hasTimedEnding
        ? 'Con il finale a tempo (Time Attack) nessuno può avere in mano più di sette carte (p. 12).'
        : '',
    points: {
      'five-cards': ({ mustTradeAt }) =>
        mustTradeAt
          ? `Con ${inWords(mustTradeAt)} o più carte devi giocare un tris all’inizio del tuo turno.`
          : 'Puoi tenere cinque o più carte senza dover giocare un tris.',
      'hold-back': ({ mustTradeAt }) =>
        mustTradeAt
          ? `Puoi tenere un tris per dopo, purché tu abbia meno di ${inWords(mustTradeAt)} carte.`
          : 'Puoi tenere un tris per dopo.',
      'two-sets': 'Puoi giocare due tris all’inizio dello stesso turno, se li hai.',
      'just-drawn':
        'Non puoi giocare una carta appena pescata prima dell’inizio del tuo prossimo turno.',
      'out-of-turn': 'Non puoi giocare un tris nel turno di un altro, nemmeno per difenderti.',
      trade:
        'Giocare un tris significa consegnarne le tre carte in cambio di armate in più, all’inizio del tuo turno.',
    },
    elsewhere: { five: 'Con cinque carte è obbligatorio giocare un tris.' },
  },
  'late-trade': {
    question: 'Si può ancora giocare un tris dopo aver attaccato?',
    answer: ({ elimination }) =>
      elimination.trade
        ? 'I tris si giocano all’inizio del turno, quindi dopo un attacco è troppo tardi, a meno che l’eliminazione di un giocatore non ti obblighi a giocarne uno.'
        : 'I tris si giocano all’inizio del turno, quindi dopo un attacco è troppo tardi.',
    points: {
      'after-attacking': ({ elimination }) =>
        elimination.trade
          ? 'Non puoi giocare un tris dopo aver attaccato, a meno che l’eliminazione di un giocatore non ti obblighi a farlo.'
          : 'Non puoi giocare un tris dopo aver attaccato.',
      missed:
        'Se hai dimenticato un tris obbligatorio, giocalo all’inizio del tuo prossimo turno, senza penalità.',
    },
  },
  'territory-bonus': {
    question: 'E se su una carta del tris c’è un tuo territorio?',
    answer({ ownCard }) {
      if (!ownCard) return 'Una carta del tris con un tuo territorio non dà niente in più.';
      return {
        turn: 'Se su una carta del tris che giochi c’è un tuo territorio, ricevi due armate in più su quel territorio, una sola volta per turno.',
        card: 'Per ogni carta del tris con un tuo territorio ricevi due armate in più, da mettere dove vuoi.',
        unclear:
          'Se su una carta del tris che giochi c’è un tuo territorio, ricevi due armate in più su quel territorio.',
      }[ownCard.per];
    },
    inBrief({ ownCard }) {
      if (!ownCard) return 'Niente in più';
      return ownCard.per === 'turn'
        ? 'Due armate in più su quel territorio, una volta per turno'
        : 'Due armate in più su quel territorio';
    },
    detail: ({ ownCard }) =>
      ownCard?.per === 'unclear'
        ? 'Non è chiaro se nell’edizione attuale spettino per ognuna di queste carte. Con la regola del 1993 spettano una sola volta per turno, quindi potete giocare così.'
        : '',
    points: {
      earned: ({ ownCard }) =>
        ownCard
          ? 'Ricevi due armate in più se giochi una carta con un tuo territorio.'
          : 'Non ricevi niente in più se giochi una carta con un tuo territorio.',
      anywhere: ({ ownCard }) =>
        ownCard?.placed === 'anywhere'
          ? 'Puoi mettere le due armate in più su qualsiasi tuo territorio.'
          : 'Non puoi mettere le due armate in più su un territorio diverso da quello della carta.',
      'each-card': ({ ownCard }) =>
        ({
          card: 'Ricevi due armate in più per ogni carta del tris con un tuo territorio.',
          turn: 'Non puoi ricevere più di due armate extra per turno, anche se più carte mostrano territori tuoi.',
          unclear:
            'Con la regola del 1993 ricevi le due armate extra una volta per turno, ma quella attuale non è chiara.',
        })[ownCard?.per ?? 'turn'],
      'not-yours':
        'Nessuno riceve armate in più per una carta il cui territorio non è di chi la gioca.',
      'without-trading':
        'Non ricevi armate solo perché peschi o hai in mano la carta di un tuo territorio.',
      'take-territory': 'Non puoi prendere un territorio avendo in mano la sua carta o giocandola.',
    },
    elsewhere: { each: 'Ricevi due armate per ognuna di queste carte.' },
  },
  elimination: {
    question: 'Che cosa succede quando un giocatore viene eliminato?',
    answer: ({ elimination: { trade, safeRounds } }) =>
      trade
        ? `Chi distrugge l’ultima armata di un giocatore prende le sue carte e, se così arriva ad averne ${inWords(trade.at)} o più, gioca subito dei tris fino a restare con ${inWords(trade.downTo)} carte o meno.`
        : `Chi distrugge l’ultima armata di un giocatore prende le sue carte, ma nessuno può essere eliminato nei primi ${inWords(safeRounds)} giri.`,
    inBrief: ({ elimination: { trade } }) =>
      trade
        ? `Prendi le sue carte, e con ${inWords(trade.at)} o più giochi subito dei tris, fino a scendere a ${inWords(trade.downTo)} carte`
        : 'Prendi le sue carte',
    points: {
      'their-cards': 'Prendi tutte le carte del giocatore che elimini.',
      'last-blow':
        'Le carte vanno a chi distrugge l’ultima armata, non importa quanto abbiano fatto gli altri.',
      'trade-at-once': ({ elimination: { trade } }) =>
        trade
          ? `Se dopo un’eliminazione hai ${inWords(trade.at)} o più carte, devi giocare subito dei tris, fino a restare con ${inWords(trade.downTo)} carte o meno.`
          : 'Non puoi giocare le carte di un giocatore eliminato prima dell’inizio del tuo prossimo turno.',
      'few-cards': ({ elimination: { trade } }) =>
        `Se dopo un’eliminazione hai meno di ${inWords(trade?.at ?? 0)} carte, non puoi giocare tris fino al tuo prossimo turno.`,
      'extra-armies': 'Eliminando un giocatore non ricevi armate, solo le sue carte.',
      'too-weak':
        'Un giocatore è eliminato solo quando perde l’ultima armata, non perché è troppo debole per attaccare.',
      early: ({ elimination: { safeRounds } }) =>
        safeRounds > 0
          ? `Non puoi eliminare un giocatore nei primi ${inWords(safeRounds)} giri.`
          : 'Puoi eliminare un giocatore in qualsiasi giro, anche nel primo.',
      'come-back': 'Un giocatore eliminato non può rientrare in partita.',
      eliminate: 'Eliminare un giocatore significa battere la sua ultima armata sulla plancia.',
    },
  },
  'card-secrecy': {
    question: 'Le carte si tengono segrete?',
    answer: 'Tieni le carte coperte, ma se te lo chiedono di’ quante ne hai.',
    points: {
      hidden: 'Non hai l’obbligo di mostrare le tue carte a nessuno finché non le giochi.',
      count: 'Se un altro giocatore te lo chiede, dovresti dire quante carte hai.',
      hand: 'La tua mano è formata dalle carte che hai guadagnato e non hai ancora giocato.',
    },
    elsewhere: { secret: 'Le carte restano segrete finché non vengono giocate.' },
  },
  'empty-deck': {
    question: 'E se il mazzo finisce?',
    answer: 'Quando il mazzo finisce, mescolate le carte già giocate e usatele di nuovo.',
    points: {
      reshuffle:
        'Le carte giocate restano fuori dal mazzo finché non finisce, poi si mescolano per formarne uno nuovo.',
      values: 'Il valore dei tris continua a salire anche dopo aver rimescolato le carte.',
    },
    elsewhere: { reused: 'Le carte già giocate si usano di nuovo.' },
  },
};

function setValues({ sets }: InForce): string {
  if ('fixed' in sets) {
    return `Il valore di un tris è fisso e dipende dalle carte: ${and(PAID_SETS.map((kind) => `${SET_NAMES[kind]} ${sets.fixed[kind]}`))}.`;
  }
  return sets.step
    ? `I tris valgono ${and(sets.rising)} armate e poi ogni volta ${inWords(sets.step)} in più, contando insieme quelli di tutti i giocatori.`
    : `Nel gioco standard i tris valgono ${and(sets.rising)} armate e poi salgono lungo il tracciato della plancia, contando insieme quelli di tutti i giocatori.`;
}
