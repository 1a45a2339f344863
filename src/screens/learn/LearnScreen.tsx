import { courseText as text } from '../../text/learn/course.js';
import { TAUGHT } from '../../tutor/learn/exercise.js';
import { isActivityId } from '../../tutor/learn/activity.js';
import { useTutor, useVariant } from '../context.js';
import { CourseMap } from './CourseMap.js';
import { ActivityPage } from './ActivityPage.js';

export function LearnScreen() {
  const subject = useTutor((state) => state.place.subject);
  const variant = useVariant();

  return (
    <div className="learn stack">
      {variant !== TAUGHT && <p className="hint">{text.classicOnly}</p>}
      {isActivityId(subject) ? (
        <ActivityPage key={subject} id={subject} />
      ) : (
        <CourseMap unknown={subject} />
      )}
    </div>
  );
}
