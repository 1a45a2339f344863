import { DieFace } from '../../components/DieFace.js';
import { Notice } from '../../components/Notice.js';
import { Stars } from '../../components/Stars.js';
import { addStyles } from '../../components/styles.js';
import { Territories } from '../../components/Territories.js';
import { WORKED_EXAMPLE } from '../../rulebook/worked-example.js';
import { SIDES } from '../../rules/side.js';
import { goToActivity, throwInLesson } from '../../store/learn/actions.js';
import { inOrder } from '../../store/state.js';
import {
  activityText,
  courseText as text,
  nameOfChapter,
  titleOf,
} from '../../text/learn/course.js';
import { taskText } from '../../text/learn/prompts.js';
import { VIEW_NAMES } from '../../text/shell.js';
import { BRAZIL_ARMIES } from '../../tutor/learn/brazil.js';
import { CHECKED_BELIEFS } from '../../tutor/learn/check.js';
import { BONUS_LESSONS, type Chapter, CORE_LESSONS, LESSONS } from '../../tutor/learn/lessons.js';
import { beliefsShown, chaptersLeft, starsIn } from '../../tutor/learn/progress.js';
import { isMapChapter, MAP_CHAPTERS } from '../../tutor/learn/turn-lessons.js';
import { useHost, useTitle, useTutor } from '../context.js';
import { ActivityLink } from './ActivityLink.js';
import css from './CourseMap.css?inline';
import { Reset } from './Reset.js';

addStyles(css);

/** `unknown` is what the address named, when that is no lesson. */
export function CourseMap({ unknown }: { readonly unknown: string | null }) {
  const { random } = useHost();
  const progress = useTutor((state) => state.learn.progress);
  const isNewcomer = useTutor(
    ({ learn }) => progress.finished.length === 0 && !learn.activities['first-roll']?.behind.length,
  );
  const next = chaptersLeft(progress)[0] ?? (progress.check ? 'practice' : 'check');
  const done = CORE_LESSONS.filter((id) => progress.finished.includes(id)).length;
  const cards = (ids: readonly Chapter[], name: string) => (
    <ol className="course-cards" aria-label={name}>
      {ids.map((id) => (
        <li key={id}>
          <LessonCard id={id} stars={starsIn(progress, id)} isNext={id === next} />
        </li>
      ))}
    </ol>
  );
  useTitle(VIEW_NAMES.learn);

  return (
    <div className="learn stack">
      {unknown !== null && (
        <Notice label={text.unknownLabel} urgent>
          <p>{text.unknown(unknown)}</p>
        </Notice>
      )}
      <div className="board">
        <div className="course-banner">
          <div>
            <h2>{text.heading}</h2>
            <p>
              {progress.finished.length === 0
                ? text.pitch(CORE_LESSONS.length)
                : text.standing(done, CORE_LESSONS.length)}
            </p>
          </div>
          <Territories armies={BRAZIL_ARMIES} />
          {isNewcomer ? (
            <ActivityLink
              id="first-roll"
              className="button primary"
              action={inOrder(
                goToActivity('first-roll', random),
                throwInLesson('first-roll', random),
              )}
            >
              {taskText.roll}
            </ActivityLink>
          ) : (
            <ActivityLink id={next} className="button primary">
              {activityText.next(next)}
            </ActivityLink>
          )}
        </div>
      </div>
      {cards([...CORE_LESSONS, 'brazil'], text.lessons)}
      <div>
        <h3>{text.turn}</h3>
        <p className="hint">{text.aboutTurn}</p>
      </div>
      {cards(MAP_CHAPTERS, text.turn)}
      <h3>{text.bonus}</h3>
      {cards(BONUS_LESSONS, text.bonus)}
      <div className="course-cards extras">
        <ActivityLink id="check" className="course-card">
          <b>{`${titleOf('check')} `}</b>
          <span className="hint">
            {progress.check
              ? text.lastCheck(progress.check)
              : text.aboutCheck(CHECKED_BELIEFS.length)}
          </span>
        </ActivityLink>
        <ActivityLink id="practice" className="course-card">
          <b>{`${titleOf('practice')} `}</b>
          <span className="hint">{text.aboutPractice(beliefsShown(progress).length)}</span>
        </ActivityLink>
      </div>
      <Reset />
    </div>
  );
}

function LessonCard({
  id,
  stars,
  isNext,
}: {
  readonly id: Chapter;
  readonly stars: number;
  readonly isNext: boolean;
}) {
  const emblem = id === 'brazil' ? WORKED_EXAMPLE : !isMapChapter(id) && LESSONS[id].emblem;
  return (
    <ActivityLink
      id={id}
      className="course-card lesson-card"
      aria-current={isNext ? 'step' : undefined}
    >
      <b>{`${nameOfChapter(id)} `}</b>
      <Stars earned={stars} />
      {emblem ? (
        <span className="lesson-emblem">
          {SIDES.map((side) => (
            <span key={side}>
              {emblem[side].map((face, at) => (
                <DieFace key={at} side={side} face={face} />
              ))}
            </span>
          ))}
        </span>
      ) : (
        <span className="lesson-emblem lesson-number" aria-hidden="true">
          {MAP_CHAPTERS.findIndex((it) => it === id) + 1}
        </span>
      )}
    </ActivityLink>
  );
}
