import {
  armies,
  counted,
  dice,
  diceCovered,
  inWords,
  number,
  percent,
  quoted,
  SIDE_LABELS,
} from '../wording.js';
import type { BrazilStatus } from '../../../tutor/learn/brazil.js';
import type { Armies, BySide, Side } from '../../../rules/side.js';
import type { Finding } from '../../../tutor/learn/check.js';
import {
  type Chapter,
  CORE_LESSONS,
  isLessonId,
  type LessonId,
  LESSONS,
} from '../../../tutor/learn/lessons.js';
import { MOST_STARS, type Score } from '../../../tutor/learn/progress.js';
import type { ActivityId } from '../../../tutor/learn/activity.js';
import { isMapChapter, MAP_CHAPTERS } from '../../../tutor/map/lessons.js';
import { LESSON_TEXT } from './lessons.js';
import { MAP_CHAPTER_TEXT } from './map.js';

const FINDINGS: Readonly<Record<Finding, string>> = {
  tripping: 'Hier hakt es noch',
  unsettled: 'Noch mal ansehen',
  mastered: 'Das sitzt',
};

const lessons = (count: number) => counted(count, 'Lektion', 'Lektionen');
const score = ({ right, asked }: Score) => `${number(right)} von ${number(asked)}`;

export function nameOfChapter(id: Chapter): string {
  if (isMapChapter(id)) return MAP_CHAPTER_TEXT[id].title;
  return id === 'brazil' ? brazilText.title('attacker') : LESSON_TEXT[id].title;
}

export function titleOf(id: ActivityId): string {
  if (!isLessonId(id)) return id === 'check' ? 'Abschlusstest' : 'Üben';
  return `${LESSONS[id].isBonus ? 'Bonus' : `Lektion ${CORE_LESSONS.indexOf(id) + 1}`} · ${LESSON_TEXT[id].title}`;
}

export const courseText = {
  heading: 'So geht ein Kampf',
  pitch: (count: number) =>
    `Nach ${inWords(count)} kurzen Lektionen führst du deinen eigenen Kampf.`,
  standing: (done: number, count: number) =>
    `Du hast ${number(done)} von ${lessons(count)} geschafft.`,
  turn: 'Einen Zug spielen',
  aboutTurn: 'Den Rest des Spiels lernst du in fünf Minuten auf einem kleinen Spielplan.',
  beginTurn: 'Auf zum Spielplan',
  dice: 'Einen Kampf führen',
  bonus: 'Mehr zu den Würfeln',
  practice: 'Weiter üben',
  lessons: 'Lektionen',
  aboutCheck: (questions: number) =>
    `Mit ${counted(questions, 'Frage', 'Fragen')} findest du heraus, wo es noch hakt.`,
  lastCheck: (last: Score) => `Beim letzten Mal hattest du ${score(last)} richtig.`,
  aboutPractice: (shown: number) =>
    shown === 0
      ? 'Du bekommst neue Würfe, solange du magst.'
      : `Neue Fragen greifen ${counted(shown, 'Fehler', 'Fehler')} von dir noch einmal auf.`,
  unknownLabel: 'Nicht verstanden',
  unknown: (id: string) =>
    `Eine Lektion namens ${quoted(id)} gibt es nicht. Hier sind alle Lektionen.`,
};

export const resetText = {
  reset: 'Fortschritt löschen',
  question: 'Sollen deine geschafften Lektionen, deine Fehler und dein Ergebnis gelöscht werden?',
  confirm: 'Ja, löschen',
  cancel: 'Behalten',
  done: 'Dein Fortschritt ist gelöscht.',
};

export const activityText = {
  back: 'Alle Lektionen',
  position: (at: number, count: number) => `Frage ${at + 1} von ${count}`,
  tally: (soFar: Score) => `${score(soFar)} richtig`,
  stars: (earned: number) =>
    earned > 0 ? `${number(earned)} von ${MOST_STARS} Sternen` : 'noch nicht gemacht',
  classicOnly: (title: string) => `${title} · nach den klassischen Regeln`,
  next(id: Chapter | 'check' | 'practice') {
    if (id === 'check' || id === 'practice') {
      return id === 'check' ? 'Zum Abschlusstest' : courseText.practice;
    }
    if (id === MAP_CHAPTERS[0]) return `Weiter: ${courseText.turn}`;
    return `${isLessonId(id) && LESSONS[id].isBonus ? 'Bonus' : 'Weiter'}: ${nameOfChapter(id)}`;
  },
  again: 'Noch einmal',
};

export const brazilText = {
  title: (side: Side) => (side === 'attacker' ? 'Erobere Brasilien' : 'Halte Brasilien'),
  advice: (side: Side, attackDice: number, hasRolled: boolean) =>
    side === 'defender'
      ? `Du verteidigst. Der Angreifer nimmt ${dice(attackDice)}.`
      : hasRolled
        ? null
        : 'Du greifst an. Mehr Würfel sind stärker, aber verlieren kannst du immer.',
  prompt(stage: string, side: Side, hasRolled: boolean, counts: BySide<number>) {
    if (stage === 'roll') return `Jetzt heißt es ${diceCovered(counts)}. Los, würfle!`;
    if (stage === 'move-in') return 'Erobert! Wie viele Einheiten ziehen nach?';
    if (stage === 'remove') return 'Nimm die verlorenen Einheiten weg.';
    if (!hasRolled) return 'Wie viele Würfel nimmst du?';
    return side === 'attacker'
      ? 'Wie viele Würfel nimmst du jetzt? Du darfst auch aufhören.'
      : 'Peru greift wieder an. Wie viele Würfel nimmst du?';
  },
  result(side: Side, status: BrazilStatus) {
    if (status === 'called-off') return 'Du hast aufgehört und keine weiteren Einheiten riskiert.';
    if (status === 'captured') {
      return side === 'attacker'
        ? 'Brasilien gehört dir!'
        : 'Die Würfel haben dich Brasilien gekostet.';
    }
    return side === 'attacker'
      ? 'Brasilien hat standgehalten. Eine einzelne Einheit darf nicht angreifen.'
      : 'Du hast Brasilien gehalten!';
  },
  odds: (side: Side, start: Armies, win: number) =>
    side === 'attacker'
      ? `Wer mit allen Würfeln bis zum Ende kämpft, gewinnt mit ${armies(start.attacker)} gegen ${start.defender} in rund ${percent(win, 0)} der Fälle.`
      : `Wer alle Würfel nimmt, hält mit ${armies(start.defender)} gegen ${start.attacker} in rund ${percent(1 - win, 0)} der Fälle stand.`,
  retry: 'Neuer Versuch',
  again: 'Noch mal spielen',
  playAs: (side: Side) => `Als ${SIDE_LABELS[side]} spielen`,
};

export const summaryText = {
  score: (result: Score) => `${score(result)} richtig`,
  verdict: ({ right, asked }: Score) =>
    right === asked
      ? 'Du kannst bei jedem Wurf Schiedsrichter sein.'
      : 'Das solltest du dir als Nächstes ansehen.',
  findings: FINDINGS,
  review: (id: LessonId) => `Wiederholen: ${LESSON_TEXT[id].title}`,
  again: 'Test wiederholen',
};
