import {
  armies,
  counted,
  dice,
  diceCovered,
  inWords,
  number,
  quoted,
  thePercent,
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
  tripping: 'Qui sbagli ancora',
  unsettled: 'Da ripassare',
  mastered: 'Lo sai bene',
};

const lessons = (count: number) => counted(count, 'lezione', 'lezioni');
const score = ({ right, asked }: Score) => `${number(right)} su ${number(asked)}`;

export function nameOfChapter(id: Chapter): string {
  if (isMapChapter(id)) return MAP_CHAPTER_TEXT[id].title;
  return id === 'brazil' ? brazilText.title('attacker') : LESSON_TEXT[id].title;
}

export function titleOf(id: ActivityId): string {
  if (!isLessonId(id)) return id === 'check' ? 'Verifica finale' : 'Allenamento';
  return `${LESSONS[id].isBonus ? 'Bonus' : `Lezione ${CORE_LESSONS.indexOf(id) + 1}`} · ${LESSON_TEXT[id].title}`;
}

export const courseText = {
  heading: 'Impara a combattere',
  pitch: (count: number) =>
    `Bastano ${inWords(count)} brevi lezioni, e alla fine c’è una battaglia tutta tua.`,
  standing: (done: number, count: number) => `Hai completato ${lessons(done)} su ${number(count)}.`,
  turn: 'Gioca un turno',
  aboutTurn: 'Impara il resto del gioco in cinque minuti, su una piccola mappa.',
  beginTurn: 'Inizia sulla mappa',
  dice: 'Combatti una battaglia',
  bonus: 'Ancora sui dadi',
  practice: 'Allenati ancora',
  lessons: 'Lezioni',
  aboutCheck: (questions: number) =>
    `Con ${counted(questions, 'domanda', 'domande')} scopri dove sbagli ancora.`,
  lastCheck: (last: Score) => `L’ultima volta hai fatto ${score(last)}.`,
  aboutPractice: (shown: number) =>
    shown === 0
      ? 'Ti aspettano lanci sempre nuovi, finché ne hai voglia.'
      : `Con domande nuove torni su ${counted(shown, 'errore', 'errori')} che hai fatto.`,
  unknownLabel: 'Non riconosciuto',
  unknown: (id: string) => `Nessuna lezione si chiama ${quoted(id)}. Qui le trovi tutte.`,
};

export const resetText = {
  reset: 'Azzera i progressi',
  question: 'Vuoi cancellare le lezioni completate, gli errori e il punteggio?',
  confirm: 'Sì, azzera',
  cancel: 'No, tienili',
  done: 'Hai azzerato i tuoi progressi.',
};

export const activityText = {
  back: 'Tutte le lezioni',
  position: (at: number, count: number) => `Domanda ${at + 1} di ${count}`,
  tally: (soFar: Score) => `Giuste: ${score(soFar)}`,
  stars: (earned: number) =>
    earned > 0 ? `${counted(earned, 'stella', 'stelle')} su ${MOST_STARS}` : 'ancora da fare',
  classicOnly: (title: string) => `${title} · Risk classico`,
  next(id: Chapter | 'check' | 'practice') {
    if (id === 'check' || id === 'practice') {
      return id === 'check' ? 'Fai la verifica finale' : courseText.practice;
    }
    if (id === MAP_CHAPTERS[0]) return `Avanti: ${courseText.turn}`;
    return `${isLessonId(id) && LESSONS[id].isBonus ? 'Bonus' : 'Avanti'}: ${nameOfChapter(id)}`;
  },
  again: 'Ripeti',
};

export const brazilText = {
  title: (side: Side) => (side === 'attacker' ? 'Conquista il Brasile' : 'Difendi il Brasile'),
  advice: (side: Side, attackDice: number, hasRolled: boolean) =>
    side === 'defender'
      ? `Difendi tu. L’attaccante lancia ${dice(attackDice)}.`
      : hasRolled
        ? null
        : 'Attacchi tu. Con più dadi sei più forte, ma puoi sempre perdere.',
  prompt(stage: string, side: Side, hasRolled: boolean, counts: BySide<number>) {
    if (stage === 'roll') return `Si gioca con ${diceCovered(counts)}. Lancia!`;
    if (stage === 'move-in') return 'Conquistato! Con quante armate lo occupi?';
    if (stage === 'remove') return 'Togli le armate perse.';
    if (!hasRolled) return 'Quanti dadi lanci?';
    return side === 'attacker'
      ? 'Quanti dadi lanci adesso? Puoi anche fermarti.'
      : 'Il Perù attacca di nuovo. Quanti dadi lanci?';
  },
  result(side: Side, status: BrazilStatus) {
    if (status === 'called-off') return 'Hai interrotto l’attacco, senza rischiare altre armate.';
    if (status === 'captured') {
      return side === 'attacker'
        ? 'Il Brasile è tuo!'
        : 'I dadi hanno deciso: il Brasile è caduto.';
    }
    return side === 'attacker'
      ? 'Il Brasile ha resistito. Chi resta con una sola armata non può attaccare.'
      : 'Hai salvato il Brasile!';
  },
  odds: (side: Side, start: Armies, win: number) =>
    side === 'attacker'
      ? `Combattendo fino in fondo con tutti i dadi, ${armies(start.attacker)} contro ${start.defender} vincono circa ${thePercent(win)} delle volte.`
      : `Con tutti i dadi, ${armies(start.defender)} resistono contro ${start.attacker} circa ${thePercent(1 - win)} delle volte.`,
  retry: 'Riprova',
  again: 'Gioca ancora',
  playAs: (side: Side) => (side === 'attacker' ? 'Gioca in attacco' : 'Gioca in difesa'),
};

export const summaryText = {
  score: (result: Score) => `Giuste: ${score(result)}`,
  verdict: ({ right, asked }: Score) =>
    right === asked
      ? 'Puoi fare da arbitro per qualsiasi lancio.'
      : 'Ecco che cosa ti conviene rivedere.',
  findings: FINDINGS,
  review: (id: LessonId) => `Ripassa: ${LESSON_TEXT[id].title}`,
  again: 'Rifai la verifica',
};
