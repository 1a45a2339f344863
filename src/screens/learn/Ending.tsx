import type { ReactNode } from 'react';
import { useLearnWords } from '../../components/parts.js';
import { Stars } from '../../components/Stars.js';
import { type Chapter, CHAPTERS } from '../../tutor/learn/lessons.js';
import { ActivityLink } from './ActivityLink.js';
import { LessonHeading, LessonPage } from './Lesson.js';
import './Ending.css';

interface Props {
  readonly id: Chapter;
  readonly stars: number;
  /** The learner lost the battle, so the stars show without sparks. */
  readonly isLost?: boolean;
  readonly words: string;
  readonly note?: string;
  readonly picture?: ReactNode;
  /** Shown instead of the link to the next chapter. */
  readonly wayOn?: ReactNode;
  /** Buttons for playing again. */
  readonly children: ReactNode;
}

/** The stars, what to remember, and the one next step. */
export function Ending({ id, stars, isLost, words, note, picture, wayOn, children }: Props) {
  const { activityText: text } = useLearnWords();
  const next = CHAPTERS[CHAPTERS.indexOf(id) + 1] ?? 'check';
  return (
    <LessonPage
      board={
        <div className="board ending">
          <Stars earned={stars} isNew={!isLost} />
          <LessonHeading>{words}</LessonHeading>
          {note && <p>{note}</p>}
          {picture}
        </div>
      }
    >
      <div className="row fill">{children}</div>
      {wayOn || (
        <ActivityLink id={next} className="button primary ending-next">
          {text.next(next)}
        </ActivityLink>
      )}
    </LessonPage>
  );
}
