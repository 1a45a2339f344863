import type { CARDS } from '../../../rulebook/cards.js';
import type { InForce } from '../../../rulebook/ruling.js';
import { and, inWords } from '../wording.js';
import { PAID_SETS, type PaidSet } from '../../../rules/cards.js';
import { byBox, type WordsFor } from '../../ruling-words.js';

export const SET_NAMES: Readonly<Record<PaidSet, string>> = {
  infantry: 'dreimal Infanterie',
  cavalry: 'dreimal Kavallerie',
  artillery: 'dreimal Artillerie',
  'one-of-each': 'drei verschiedene Symbole',
  'wild-and-pair': 'Joker und zwei gleiche',
};

export const cards: WordsFor<typeof CARDS> = {
  'card-sets': {
    question: 'Welche drei Karten bilden einen Kartensatz?',
    answer: ({ wildGoesWith }) =>
      wildGoesWith === 'any-two'
        ? 'Ein Kartensatz besteht aus drei Karten mit demselben Symbol, aus je einer von jedem Symbol oder aus zwei beliebigen Karten und einem Joker.'
        : 'Ein Kartensatz besteht aus drei Karten mit demselben Symbol, aus je einer von jedem Symbol oder aus zwei gleichen und einem Joker.',
    margin: 'Bei der aktuellen Ausgabe ist unklar, ob ein Joker zwei gleiche Karten braucht.',
    detail: ({ wildGoesWith }) =>
      wildGoesWith === 'unclear'
        ? 'Ob ein Joker in der aktuellen Ausgabe auch zu zwei verschiedenen Karten passt, ist unklar. Nach der Regel von 1993 passt er, ihr könnt es also so spielen.'
        : '',
    points: {
      'three-alike': 'Du darfst drei Karten mit demselben Symbol eintauschen.',
      'one-of-each':
        'Du darfst je eine Karte mit Infanterie, Kavallerie und Artillerie als Kartensatz eintauschen.',
      'wild-and-pair': 'Du darfst einen Joker zusammen mit zwei gleichen Karten eintauschen.',
      'wild-and-any': ({ wildGoesWith }) =>
        ({
          'any-two':
            'Du darfst einen Joker zusammen mit zwei beliebigen Karten eintauschen, auch mit verschiedenen.',
          pair: 'Du darfst einen Joker nicht mit zwei verschiedenen Karten eintauschen: Er braucht zwei gleiche.',
          unclear:
            'Nach der Regel von 1993 passt ein Joker zu zwei beliebigen Karten, doch Berichte zur aktuellen Ausgabe widersprechen sich.',
        })[wildGoesWith],
      'two-wilds': ({ wildGoesWith }) =>
        ({
          'any-two':
            'Du darfst beide Joker zusammen mit einer beliebigen dritten Karte eintauschen.',
          pair: 'Du darfst nicht beide Joker in einem Kartensatz verwenden: Ein Joker braucht zwei gleiche Karten.',
          unclear:
            'Nach der Regel von 1993 passen beide Joker zu jeder dritten Karte, doch Berichte zur aktuellen Ausgabe widersprechen sich.',
        })[wildGoesWith],
      'two-and-one':
        'Zwei Karten mit demselben Symbol und eine mit einem anderen darfst du nicht eintauschen.',
      'two-cards':
        'Eine, zwei oder vier Karten darfst du nicht eintauschen: Ein Kartensatz hat immer drei.',
      'any-territories':
        'Du darfst einen Kartensatz eintauschen, egal welche Gebiete er zeigt, und sie müssen dir nicht gehören.',
      'five-cards': 'Fünf Karten enthalten immer einen Kartensatz, vier nicht unbedingt.',
      set: 'Ein Kartensatz besteht aus drei zusammenpassenden Karten, die du gegen zusätzliche Einheiten eintauschst.',
      wild: 'Ein Joker ist eine Karte mit allen drei Symbolen und ohne Gebiet, die einen Kartensatz vervollständigen kann.',
    },
  },
  'set-values': {
    question: 'Wie viele Einheiten bringt ein Kartensatz?',
    answer: setValues,
    margin: 'In der Ausgabe von 2003/04 stehen die Werte in der Tauschtabelle auf dem Spielplan.',
    detail: byBox(
      'Die Ausgaben von 2008 und 2010, mit Sternen auf den Karten, behandeln wir nicht.',
      {
        'us-1993':
          'Nach einer optionalen Profi-Regel lauten die Werte 4, 5, 6 und so weiter (S. 15).',
        'germany-2004':
          'Im Spiel mit Missionen und im Teamspiel gelten feste Werte: 4 für dreimal Infanterie, 6 für dreimal Kavallerie, 8 für dreimal Artillerie und 10 für drei verschiedene Symbole (S. 16, 18).',
        risiko: '',
      },
    ),
    points: {
      'everyones-trades': ({ sets, missionSets }) =>
        'fixed' in sets
          ? 'Der Wert eines Kartensatzes hängt nicht davon ab, wie viele schon eingetauscht wurden.'
          : missionSets
            ? 'Im Standardspiel steigt der Wert der Kartensätze bei jedem Tausch, egal wer eintauscht.'
            : 'Der Wert der Kartensätze steigt bei jedem Tausch, egal wer eintauscht, nicht nur bei deinen eigenen.',
      symbols: ({ sets, missionSets }) =>
        'fixed' in sets
          ? 'Die Symbole bestimmen den Wert eines Kartensatzes, und ein Joker mit zwei gleichen Karten bringt am meisten.'
          : missionSets
            ? 'Die Symbole bestimmen den Wert eines Kartensatzes nur im Spiel mit Missionen und im Teamspiel.'
            : 'Für den Wert eines Kartensatzes spielen die Symbole keine Rolle.',
      'keeps-rising':
        'Die Werte steigen immer weiter und beginnen nie von vorn: Nach 15 bringt jeder Kartensatz fünf mehr als der vorige.',
      'second-set': ({ missionSets }) =>
        missionSets
          ? 'Im Standardspiel bringt ein zweiter Kartensatz im selben Zug den nächsthöheren Wert.'
          : 'Ein zweiter Kartensatz im selben Zug bringt den nächsthöheren Wert.',
    },
    elsewhere: { same: 'Die Werte steigen wie in der Ausgabe von 1993.' },
  },
  'when-to-trade': {
    question: 'Wann darfst du Karten eintauschen, und wann musst du?',
    answer: ({ mustTradeAt }) =>
      mustTradeAt
        ? `Kartensätze tauschst du zu Beginn deines Zugs ein, und du darfst sie aufheben, bis du ${inWords(mustTradeAt)} oder mehr Karten hast: Dann musst du einen eintauschen.`
        : 'Kartensätze tauschst du zu Beginn deines Zugs ein, und egal wie viele Karten du hast, du bist nie dazu gezwungen.',
    detail: ({ hasTimedEnding }) =>
      hasTimedEnding
        ? 'Beim Spiel auf Zeit darf niemand mehr als sieben Karten haben (S. 12).'
        : '',
    points: {
      'five-cards': ({ mustTradeAt }) =>
        mustTradeAt
          ? `Mit ${inWords(mustTradeAt)} oder mehr Karten musst du zu Beginn deines Zugs einen Kartensatz eintauschen.`
          : 'Du darfst fünf oder mehr Karten behalten, ohne eintauschen zu müssen.',
      'hold-back': ({ mustTradeAt }) =>
        mustTradeAt
          ? `Du darfst einen Kartensatz für später aufheben, solange du weniger als ${inWords(mustTradeAt)} Karten hast.`
          : 'Du darfst einen Kartensatz für später aufheben.',
      'two-sets':
        'Du darfst zu Beginn eines Zugs auch zwei Kartensätze eintauschen, wenn du sie hast.',
      'just-drawn':
        'Eine gerade gezogene Karte darfst du frühestens zu Beginn deines nächsten Zugs eintauschen.',
      'out-of-turn':
        'Im Zug eines anderen Spielers darfst du keine Karten eintauschen, auch nicht zur Verteidigung.',
      trade:
        'Eintauschen heißt, zu Beginn deines Zugs einen Satz aus drei Karten gegen zusätzliche Einheiten abzugeben.',
    },
    elsewhere: { five: 'Mit fünf Karten musst du eintauschen.' },
  },
  'late-trade': {
    question: 'Darfst du nach dem Angreifen noch Karten eintauschen?',
    answer: ({ elimination }) =>
      elimination.trade
        ? 'Kartensätze werden zu Beginn des Zugs eingetauscht, nach einem Angriff ist es also zu spät, außer du besiegst einen Spieler und musst deshalb eintauschen.'
        : 'Kartensätze werden zu Beginn des Zugs eingetauscht, nach einem Angriff ist es also zu spät.',
    points: {
      'after-attacking': ({ elimination }) =>
        elimination.trade
          ? 'Nach einem Angriff darfst du keine Karten mehr eintauschen, außer du besiegst einen Spieler und musst deshalb eintauschen.'
          : 'Nach einem Angriff darfst du keine Karten mehr eintauschen.',
      missed:
        'Hast du einen Pflichttausch vergessen, hol ihn ohne Strafe zu Beginn deines nächsten Zugs nach.',
    },
  },
  'territory-bonus': {
    question: 'Was ist, wenn eine eingetauschte Karte dein eigenes Gebiet zeigt?',
    answer({ ownCard }) {
      if (!ownCard) {
        return 'Zeigt eine eingetauschte Karte dein eigenes Gebiet, bringt das nichts zusätzlich.';
      }
      return {
        turn: 'Tauschst du eine Karte ein, die eines deiner Gebiete zeigt, bekommst du in diesem Gebiet zwei zusätzliche Einheiten, höchstens einmal pro Zug.',
        card: 'Für jede eingetauschte Karte, die eines deiner Gebiete zeigt, bekommst du zwei zusätzliche Einheiten, die du frei verteilen darfst.',
        unclear:
          'Tauschst du eine Karte ein, die eines deiner Gebiete zeigt, bekommst du in diesem Gebiet zwei zusätzliche Einheiten.',
      }[ownCard.per];
    },
    inBrief({ ownCard }) {
      if (!ownCard) return 'Nichts zusätzlich';
      return ownCard.per === 'turn'
        ? 'Zwei zusätzliche Einheiten in diesem Gebiet, einmal pro Zug'
        : 'Zwei zusätzliche Einheiten in diesem Gebiet';
    },
    detail: ({ ownCard }) =>
      ownCard?.per === 'unclear'
        ? 'Ob das in der aktuellen Ausgabe für jede solche Karte gilt, ist unklar. Nach der Regel von 1993 gilt es einmal pro Zug, ihr könnt es also so spielen.'
        : '',
    points: {
      earned: ({ ownCard }) =>
        ownCard
          ? 'Tauschst du eine Karte ein, die eines deiner Gebiete zeigt, bekommst du zwei zusätzliche Einheiten.'
          : 'Tauschst du eine Karte ein, die eines deiner Gebiete zeigt, bekommst du nichts zusätzlich.',
      anywhere: ({ ownCard }) =>
        ownCard?.placed === 'anywhere'
          ? 'Die zwei zusätzlichen Einheiten darfst du in beliebige eigene Gebiete setzen.'
          : 'Die zwei zusätzlichen Einheiten darfst du nur in das Gebiet setzen, das die Karte zeigt.',
      'each-card': ({ ownCard }) =>
        ({
          card: 'Für jede eingetauschte Karte, die eines deiner Gebiete zeigt, bekommst du zwei zusätzliche Einheiten.',
          turn: 'Du bekommst pro Zug höchstens zwei zusätzliche Einheiten, egal wie viele Karten deine Gebiete zeigen.',
          unclear:
            'Nach der Regel von 1993 gibt es die zwei zusätzlichen Einheiten einmal pro Zug, doch die aktuelle Regel ist unklar.',
        })[ownCard?.per ?? 'turn'],
      'not-yours':
        'Gehört das Gebiet auf einer Karte nicht dem, der sie eintauscht, bekommt niemand zusätzliche Einheiten dafür.',
      'without-trading':
        'Die Karte eines eigenen Gebiets bloß zu ziehen oder zu besitzen, bringt dir keine Einheiten.',
      'take-territory':
        'Du kannst ein Gebiet nicht übernehmen, indem du seine Karte besitzt oder eintauschst.',
    },
    elsewhere: { each: 'Für jede solche Karte bekommst du zwei Einheiten.' },
  },
  elimination: {
    question: 'Was passiert, wenn ein Spieler besiegt wird?',
    answer: ({ elimination: { trade, safeRounds } }) =>
      trade
        ? `Wer die letzte Einheit eines Spielers schlägt, bekommt dessen Karten, und wer damit auf ${inWords(trade.at)} oder mehr kommt, tauscht sofort ein, bis höchstens ${inWords(trade.downTo)} übrig sind.`
        : `Wer die letzte Einheit eines Spielers schlägt, bekommt dessen Karten, aber in den ersten ${inWords(safeRounds)} Runden darf niemand vollständig besiegt werden.`,
    inBrief: ({ elimination: { trade } }) =>
      trade
        ? `Du bekommst seine Karten und tauschst ab ${inWords(trade.at)} Karten sofort ein, bis höchstens ${inWords(trade.downTo)} bleiben`
        : 'Du bekommst seine Karten',
    points: {
      'their-cards': 'Besiegst du einen Spieler, bekommst du alle seine Karten.',
      'last-blow':
        'Die Karten bekommt, wer die letzte Einheit schlägt, egal wie viel die anderen beigetragen haben.',
      'trade-at-once': ({ elimination: { trade } }) =>
        trade
          ? `Besiegst du jemanden und hast dann mindestens ${inWords(trade.at)} Karten, musst du sofort eintauschen, bis höchstens ${inWords(trade.downTo)} bleiben.`
          : 'Die Karten eines besiegten Spielers darfst du frühestens zu Beginn deines nächsten Zugs eintauschen.',
      'few-cards': ({ elimination: { trade } }) =>
        `Besiegst du jemanden und hast dann weniger als ${inWords(trade?.at ?? 0)} Karten, darfst du erst in deinem nächsten Zug eintauschen.`,
      'extra-armies':
        'Besiegst du einen Spieler, bekommst du dafür keine Einheiten, nur seine Karten.',
      'too-weak':
        'Ein Spieler scheidet erst aus, wenn seine letzte Einheit gefallen ist, nicht schon, wenn er zu schwach zum Angreifen ist.',
      early: ({ elimination: { safeRounds } }) =>
        safeRounds > 0
          ? `In den ersten ${inWords(safeRounds)} Runden darfst du keinen Spieler vollständig besiegen.`
          : 'Du darfst einen Spieler besiegen, egal in welcher Runde, sogar in der ersten.',
      'come-back': 'Wer ausgeschieden ist, darf nicht wieder ins Spiel einsteigen.',
      eliminate:
        'Einen Spieler besiegen heißt, seine letzte Einheit auf dem Spielplan zu schlagen, sodass er ausscheidet.',
    },
  },
  'card-secrecy': {
    question: 'Bleiben die Karten geheim?',
    answer: 'Halte deine Karten verdeckt, aber sag, wie viele du hast, wenn jemand fragt.',
    points: {
      hidden: 'Du musst deine Karten niemandem zeigen, bis du sie eintauschst.',
      count: 'Fragt ein Mitspieler, solltest du sagen, wie viele Karten du hast.',
      hand: 'Auf der Hand hast du die Karten, die du bekommen und noch nicht eingetauscht hast.',
    },
    elsewhere: { secret: 'Die Karten bleiben geheim, bis sie eingetauscht werden.' },
  },
  'empty-deck': {
    question: 'Was ist, wenn der Stapel aufgebraucht ist?',
    answer:
      'Ist der Stapel aufgebraucht, mischt ihr die eingetauschten Karten und verwendet sie wieder.',
    points: {
      reshuffle:
        'Eingetauschte Karten bleiben beiseite, bis der Stapel aufgebraucht ist, und werden dann zu einem neuen gemischt.',
      values: 'Auch nach dem Neumischen steigt der Wert der Kartensätze weiter.',
    },
    elsewhere: { reused: 'Eingetauschte Karten werden wiederverwendet.' },
  },
};

function setValues({ sets }: InForce): string {
  if ('fixed' in sets) {
    return `Jeder Kartensatz hat je nach seinen Karten einen festen Wert: ${and(PAID_SETS.map((kind) => `${sets.fixed[kind]} für ${SET_NAMES[kind]}`))}.`;
  }
  return sets.step
    ? `Kartensätze bringen der Reihe nach ${and(sets.rising)} Einheiten und danach jedes Mal ${inWords(sets.step)} mehr, wobei die eingetauschten Sätze aller Spieler zusammen zählen.`
    : `Im Standardspiel bringen die ersten Sätze ${and(sets.rising)} Einheiten, danach gilt die Tauschtabelle, und die Sätze aller Spieler zählen mit.`;
}
