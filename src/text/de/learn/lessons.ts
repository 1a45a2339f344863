import type { LessonId } from '../../../tutor/learn/lessons.js';

interface LessonText {
  readonly title: string;
  /** One for each of the first exercises. They run out, so that the help fades. */
  readonly hints: readonly string[];
  readonly takeaway: string;
}

export const LESSON_TEXT: Readonly<Record<LessonId, LessonText>> = {
  'first-roll': {
    title: 'Der erste Wurf',
    hints: [
      'Das Gebiet gehört dem Verteidiger.',
      'Wer niedriger würfelt, verliert eine Einheit.',
      'Beide Seiten würfeln gleichzeitig.',
    ],
    takeaway: 'Wer niedriger würfelt, verliert eine Einheit.',
  },
  ties: {
    title: 'Gleichstand',
    hints: ['Der Angreifer muss höher würfeln.', 'Zwei Würfel auf jeder Seite ergeben zwei Paare.'],
    takeaway: 'Bei Gleichstand gewinnt der Verteidiger.',
  },
  pairing: {
    title: 'Zwei Paare',
    hints: ['Der höchste Würfel trifft auf den höchsten.', 'Werte jedes Paar für sich.'],
    takeaway: 'Sortiere die Würfel und werte beide Paare.',
  },
  'how-many-dice': {
    title: 'Wie viele Würfel',
    hints: [
      'Eine Einheit bleibt zurück. Jede weitere bringt einen Würfel, bis zu drei insgesamt.',
      'Jede Einheit bringt einen Würfel, bis zu zwei insgesamt.',
      'Zähl die Paare.',
    ],
    takeaway: 'Sagt zuerst eure Würfel an: höchstens drei gegen zwei.',
  },
  capture: {
    title: 'Erobern',
    hints: [
      'Eine Einheit ist noch übrig.',
      '',
      'Für jeden Angriffswürfel zieht eine Einheit nach.',
    ],
    takeaway: 'Zieh pro Würfel mindestens eine Einheit nach und lass eine zurück.',
  },
  'second-pair': {
    title: 'Das zweite Paar',
    hints: ['Werte auch das nächste Paar.'],
    takeaway: 'Das zweite Paar zählt immer, die Summe der Augen nie.',
  },
  'spare-dice': {
    title: 'Überzählige Würfel',
    hints: ['Zähl die Paare, nicht die Würfel.'],
    takeaway: 'Ein Würfel ohne Partner gewinnt nichts und kostet nichts.',
  },
  're-rolls': {
    title: 'Karten und neu würfeln',
    hints: [],
    takeaway: 'Neu würfeln darf nur der Angreifer, und auch er nur mit einer Profi-Regel.',
  },
  'the-edge': {
    title: 'Wer im Vorteil ist',
    hints: ['Denk daran, wer bei Gleichstand gewinnt.'],
    takeaway:
      'Gleichstand nützt dem Verteidiger, aber mehr Würfel wiegen schwerer. Mehr Würfel helfen beiden Seiten.',
  },
};
