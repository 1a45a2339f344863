import type { Ref } from 'react';
import { Button } from '../../components/Button.js';
import { Icon } from '../../components/Icon.js';
import { courseText, activityText as text } from '../../text/learn/course.js';
import { LESSONS, LESSON_IDS, type LessonId } from '../../tutor/learn/lessons.js';
import { Link } from '../shared/Link.js';

interface Props {
  readonly id: LessonId;
  readonly heading: Ref<HTMLHeadingElement>;
  readonly onAgain: () => void;
}

export function LessonEnd({ id, heading, onAgain }: Props) {
  const next = LESSON_IDS[LESSON_IDS.indexOf(id) + 1];
  return (
    <div className="board">
      <div className="ending">
        <span className="ending-seal">
          <Icon name="check" />
        </span>
        <h3 ref={heading} tabIndex={-1}>
          <span className="eyebrow">{`${text.lessonDone} `}</span>
          <span>{LESSONS[id].takeaway}</span>
        </h3>
        <Link to={{ view: 'learn', subject: next ?? 'check' }} className="button primary">
          {next ? text.nextLesson(next) : courseText.takeCheck}
        </Link>
        <Button look="link" onClick={onAgain}>
          {text.again}
        </Button>
      </div>
    </div>
  );
}
