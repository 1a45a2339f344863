import { DieFace } from '../../components/DieFace.js';
import { Icon } from '../../components/Icon.js';
import { addStyles } from '../../components/styles.js';
import { SIDES } from '../../rules/side.js';
import { courseText } from '../../text/learn/course.js';
import { LESSONS, LESSON_IDS, type LessonId } from '../../tutor/learn/lessons.js';
import { Link } from '../shared/Link.js';
import css from './LessonCard.css?inline';

addStyles(css);

interface Props {
  readonly id: LessonId;
  readonly isFinished: boolean;
  readonly isNext: boolean;
}

export function LessonCard({ id, isFinished, isNext }: Props) {
  return (
    <Link
      to={{ view: 'learn', subject: id }}
      className="course-card lesson-card"
      aria-current={isNext ? 'step' : undefined}
    >
      <span className="lesson-number" data-finished={isFinished} aria-hidden="true">
        {isFinished ? <Icon name="check" /> : LESSON_IDS.indexOf(id) + 1}
      </span>
      <b>{`${LESSONS[id].title} `}</b>
      {isFinished && <span className="unseen">{courseText.finished}</span>}
      <span className="lesson-emblem">
        {SIDES.map((side) => (
          <span key={side}>
            {LESSONS[id].emblem[side].map((face, at) => (
              <DieFace key={at} side={side} face={face} />
            ))}
          </span>
        ))}
      </span>
    </Link>
  );
}
