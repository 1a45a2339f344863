import type { COMPARING } from '../../../rulebook/comparing.js';
import type { InForce } from '../../../rulebook/ruling.js';
import { inWords, ROLES } from '../wording.js';
import { opponentOf } from '../../../rules/side.js';
import type { WordsFor } from '../../ruling-words.js';

const winner = ({ tiesGoTo }: InForce) => ROLES[tiesGoTo];
const loser = ({ tiesGoTo }: InForce) => ROLES[opponentOf(tiesGoTo)];

export const comparing: WordsFor<typeof COMPARING> = {
  ties: {
    question: 'Wer gewinnt bei Gleichstand?',
    answer: (rules) =>
      `Bei Gleichstand gewinnt ${winner(rules)}, also verliert ${loser(rules)} für jedes Paar mit Gleichstand eine Einheit.`,
    detail: ({ defenseModifier }) =>
      defenseModifier
        ? 'Verändert zuerst die Verteidigungswürfel und schaut erst dann, wo Gleichstand herrscht.'
        : '',
    points: {
      'attacker-wins': ({ tiesGoTo }) =>
        tiesGoTo === 'attacker'
          ? 'In diesem Sonderkampf gewinnt bei Gleichstand der Angreifer.'
          : 'Bei Gleichstand kann der Angreifer nicht gewinnen: Es gewinnt immer der Verteidiger.',
      'roll-again': (rules) =>
        `Bei Gleichstand darfst du nicht neu würfeln: Es gewinnt ${winner(rules)}.`,
      'break-it': (rules) =>
        `Bei Gleichstand entscheidet weder ein anderer Würfel noch die Zahl der Einheiten: Es gewinnt ${winner(rules)}.`,
      'costs-nobody': (rules) =>
        `Bei Gleichstand verliert immer jemand eine Einheit, und zwar ${loser(rules)}.`,
      'costs-both': (rules) =>
        `Ein Gleichstand kostet nie beide Seiten eine Einheit: Nur ${loser(rules)} verliert eine.`,
      sixes: (rules) =>
        `Auch eine 6 gegen eine 6 ist ein Gleichstand, bei dem ${winner(rules)} gewinnt.`,
      'second-pair': (rules) =>
        `Bei Gleichstand im zweiten Paar gewinnt ${winner(rules)}, genau wie im ersten.`,
      'both-pairs': (rules) =>
        `Bei Gleichstand in beiden Paaren verliert ${loser(rules)} zwei Einheiten.`,
      tie: (rules) =>
        `Gleichstand heißt, dass zwei verglichene Würfel dieselbe Zahl zeigen, und dann gewinnt ${winner(rules)}.`,
    },
    elsewhere: { same: 'Bei Gleichstand gewinnt der Verteidiger.' },
  },
  pairing: {
    question: 'Welche Würfel werden verglichen?',
    answer:
      'Die Würfel jeder Seite werden sortiert: Der höchste trifft auf den höchsten, dann der zweithöchste auf den zweithöchsten.',
    detail: ({ defenseModifier }) =>
      defenseModifier ? 'Verändert die Verteidigungswürfel, bevor ihr sie sortiert.' : '',
    points: {
      choose:
        'Du darfst nicht aussuchen, welche Würfel verglichen werden: Der höchste trifft immer auf den höchsten.',
      'use-twice':
        'Ein Würfel kann nicht zwei Würfel schlagen, denn jeder wird nur einmal verglichen.',
      'as-landed':
        'In welcher Reihenfolge die Würfel gefallen sind, ist egal, denn sie werden zuerst sortiert.',
      'top-two':
        'Bei drei Würfeln gegen zwei zählen die beiden höchsten, und der niedrigste zählt nicht.',
      'single-die':
        'Ein einzelner Würfel wird nur mit dem höchsten Würfel der Gegenseite verglichen.',
      pair: 'Ein Paar besteht aus einem Angriffswürfel und dem Verteidigungswürfel, mit dem er verglichen wird.',
    },
  },
  'second-pair': {
    question: 'Zählt das zweite Paar?',
    answer: ({ mostDice }) =>
      mostDice.defender > 2
        ? 'Das zweite Paar zählt immer, wenn beide Seiten mit mindestens zwei Würfeln gewürfelt haben, und bei je drei Würfeln zählt auch das dritte.'
        : 'Das zweite Paar zählt immer, wenn beide Seiten mit mindestens zwei Würfeln gewürfelt haben.',
    points: {
      counts: 'Du musst auch das zweite Paar vergleichen, egal wer das erste gewonnen hat.',
      'both-lose':
        'Beide Seiten können im selben Wurf eine Einheit verlieren, wenn jede ein Paar gewinnt.',
      'third-pair': ({ mostDice }) =>
        mostDice.defender > 2
          ? 'Auch ein drittes Paar zählt, wenn beide Seiten mit drei Würfeln gewürfelt haben.'
          : 'Ein drittes Paar gibt es nie, denn der Verteidiger würfelt mit höchstens zwei Würfeln.',
      'one-die': 'Hat eine Seite nur mit einem Würfel gewürfelt, gibt es kein zweites Paar.',
    },
  },
  'spare-dice': {
    question: 'Was bewirkt ein überzähliger Würfel?',
    answer:
      'Ein Würfel ohne Partner bewirkt nichts: Er gewinnt nichts, kostet nichts und entscheidet keinen Gleichstand.',
    detail:
      'Ein zusätzlicher Würfel lohnt sich trotzdem, denn verglichen werden nur deine höchsten.',
    points: {
      wins: 'Ein Würfel ohne Partner kann keine Einheit schlagen, egal wie hoch er ist.',
      costs: 'Ein Würfel ohne Partner kann dich keine Einheit kosten, egal wie niedrig er ist.',
    },
  },
  'totals-and-doubles': {
    question: 'Zählt die Augensumme oder ein Pasch?',
    answer:
      'Die Augen werden nie zusammengezählt, und weder Pasch noch Dreierpasch noch die Höhe des Vorsprungs spielen eine Rolle.',
    points: {
      add: 'Du darfst deine Würfel nicht zusammenzählen: Jeder wird einzeln verglichen.',
      doubles: 'Ein Pasch oder Dreierpasch bringt dir nichts extra und kostet dich nichts extra.',
      margin: 'Auch wer ein Paar haushoch gewinnt, schlägt nur eine Einheit.',
      'six-or-one':
        'Eine 6 oder eine 1 bewirkt nichts Besonderes: Sie wird verglichen wie jede andere Zahl.',
      double:
        'Bei einem Pasch zeigen zwei deiner eigenen Würfel dieselbe Zahl, und das bedeutet bei Risiko nichts.',
    },
  },
  'loss-cap': {
    question: 'Wie viele Einheiten kann ein Wurf kosten?',
    answer: ({ mostDice }) =>
      `Ein Wurf kostet den Angreifer höchstens eine Einheit pro geworfenem Würfel, und keine Seite verliert mehr als ${inWords(mostDice.defender)}.`,
    detail:
      'Zähl die Würfel der Seite, die mit weniger gewürfelt hat. So viele Einheiten fallen insgesamt.',
    points: {
      three: ({ mostDice }) =>
        mostDice.defender > 2
          ? 'Du kannst in einem Wurf drei Einheiten verlieren, wenn beide Seiten mit drei Würfeln gewürfelt haben.'
          : 'Du kannst in einem Wurf keine drei Einheiten verlieren, sondern höchstens zwei.',
      'one-attack-die':
        'Würfelt der Angreifer mit einem Würfel, kann insgesamt nur eine Einheit fallen.',
      'one-defense-die':
        'Würfelt der Verteidiger mit einem Würfel, kann insgesamt nur eine Einheit fallen.',
      'defender-two':
        'Jede Seite kann in einem Wurf zwei Einheiten verlieren, wenn beide mit mindestens zwei Würfeln gewürfelt haben.',
      'whole-stack':
        'Jedes verlorene Paar kostet dich nur eine Einheit, egal wie viele du in dem Gebiet hast.',
    },
  },
};
