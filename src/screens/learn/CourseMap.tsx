import { useLearnWords, useWords } from '../../components/parts.js';
import { DieFace } from '../../components/DieFace.js';
import { MapPicture } from '../../components/MapPicture.js';
import { Notice } from '../../components/Notice.js';
import { Stars } from '../../components/Stars.js';
import { Territories } from '../../components/Territories.js';
import { WORKED_EXAMPLE } from '../../rulebook/worked-example.js';
import { SIDES } from '../../rules/side.js';
import { goToActivity, throwInLesson } from '../../store/learn/actions.js';
import { inOrder } from '../../store/state.js';
import { BRAZIL_ARMIES } from '../../tutor/learn/brazil.js';
import { CHECKED_BELIEFS } from '../../tutor/learn/check.js';
import { BONUS_LESSONS, type Chapter, CORE_LESSONS, LESSONS } from '../../tutor/learn/lessons.js';
import { beliefsShown, chaptersLeft, starsIn } from '../../tutor/learn/progress.js';
import { isMapChapter, MAP_CHAPTERS } from '../../tutor/map/lessons.js';
import { useHost, useTitle, useTutor } from '../context.js';
import { ActivityLink } from './ActivityLink.js';
import { Reset } from './Reset.js';
import './CourseMap.css';

/** `unknown` is what the address named, when that is no lesson. */
export function CourseMap({ unknown }: { readonly unknown: string | null }) {
  const { VIEW_NAMES } = useWords();
  const { activityText, courseText: text, taskText, titleOf } = useLearnWords();
  const { random } = useHost();
  const progress = useTutor((state) => state.learn.progress);
  const isNewcomer = useTutor(
    ({ learn }) => progress.finished.length === 0 && !learn.activities['first-roll']?.behind.length,
  );
  const [next] = chaptersLeft(progress);
  const nextOnDice =
    chaptersLeft(progress).find((id) => !isMapChapter(id)) ??
    (progress.check ? 'practice' : 'check');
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
      <div className="courses">
        <div className="board">
          <div className="course-banner">
            <div>
              <h2>{text.heading}</h2>
              <p>
                {done === 0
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
              <ActivityLink id={nextOnDice} className="button primary">
                {activityText.next(nextOnDice)}
              </ActivityLink>
            )}
          </div>
        </div>
        <MapCourse />
      </div>
      <h3>{text.dice}</h3>
      {cards([...CORE_LESSONS, 'brazil'], text.lessons)}
      <h3>{text.turn}</h3>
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

/** The second course, which can be begun without the first. */
function MapCourse() {
  const { activityText, courseText: text } = useLearnWords();
  const { finished } = useTutor((state) => state.learn.progress);
  const left = MAP_CHAPTERS.filter((id) => !finished.includes(id));
  const [done, next] = [MAP_CHAPTERS.length - left.length, left[0] ?? 'south-america'];
  return (
    <div className="board">
      <div className="course-banner map-course">
        <div>
          <h2>{text.turn}</h2>
          <p>{done === 0 ? text.aboutTurn : text.standing(done, MAP_CHAPTERS.length)}</p>
        </div>
        <MapPicture held={{ Peru: [1, 4], Argentina: [1, 2], Brazil: [2, 2], Venezuela: [2, 3] }} />
        <ActivityLink id={next} className="button on-table strong">
          {done === 0 ? text.beginTurn : activityText.next(next)}
        </ActivityLink>
      </div>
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
  const { nameOfChapter } = useLearnWords();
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
