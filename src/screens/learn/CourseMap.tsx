import { Notice } from '../../components/Notice.js';
import { Segments } from '../../components/Segments.js';
import { addStyles } from '../../components/styles.js';
import { courseText as text, titleOf } from '../../text/learn/course.js';
import { VIEW_NAMES } from '../../text/shell.js';
import { CHECKED_BELIEFS } from '../../tutor/learn/check.js';
import { LESSON_IDS } from '../../tutor/learn/lessons.js';
import { beliefsShown, lessonsLeft } from '../../tutor/learn/progress.js';
import { useTitle, useTutor } from '../context.js';
import { Link } from '../shared/Link.js';
import { LessonCard } from './LessonCard.js';
import { Reset } from './Reset.js';
import css from './CourseMap.css?inline';

addStyles(css);

/** `unknown` is what the address named, when that is no lesson. */
export function CourseMap({ unknown }: { readonly unknown: string | null }) {
  const progress = useTutor((state) => state.learn.progress);
  const left = lessonsLeft(progress);
  const done = LESSON_IDS.length - left.length;
  const next = left[0] ?? (progress.check ? 'practice' : 'check');
  const afterLessons = progress.check ? text.practice : text.takeCheck;
  const standing = text.standing(done, LESSON_IDS.length);
  useTitle(VIEW_NAMES.learn);

  return (
    <>
      {unknown !== null && (
        <Notice label={text.unknownLabel} urgent>
          <p>{text.unknown(unknown)}</p>
        </Notice>
      )}
      <div className="board">
        <div className="course-banner">
          <h2>{text.heading}</h2>
          <p>{done === 0 ? text.pitch(LESSON_IDS.length) : standing}</p>
          <Segments
            label={done === 0 ? standing : ''}
            segments={LESSON_IDS.map((id) => (left.includes(id) ? 'ahead' : 'done'))}
          />
          <Link to={{ view: 'learn', subject: next }} className="button primary">
            {left.length === 0 ? afterLessons : done === 0 ? text.start : text.resume}
          </Link>
        </div>
      </div>
      <ol className="course-cards" aria-label={text.lessons}>
        {LESSON_IDS.map((id) => (
          <li key={id}>
            <LessonCard id={id} isFinished={!left.includes(id)} isNext={id === next} />
          </li>
        ))}
      </ol>
      <div className="course-cards extras">
        <Link to={{ view: 'learn', subject: 'check' }} className="course-card">
          <b>{`${titleOf('check')} `}</b>
          <span className="hint">
            {progress.check
              ? text.lastCheck(progress.check)
              : text.aboutCheck(CHECKED_BELIEFS.length)}
          </span>
        </Link>
        <Link to={{ view: 'learn', subject: 'practice' }} className="course-card">
          <b>{`${titleOf('practice')} `}</b>
          <span className="hint">{text.aboutPractice(beliefsShown(progress).length)}</span>
        </Link>
      </div>
      <Reset />
    </>
  );
}
