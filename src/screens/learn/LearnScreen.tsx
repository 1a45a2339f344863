import { Motion } from '../../components/Motion.js';
import { isActivityId } from '../../tutor/learn/activity.js';
import { useTutor } from '../context.js';
import { ActivityPage } from './ActivityPage.js';
import { BrazilPage } from './BrazilPage.js';
import { CourseMap } from './CourseMap.js';

export function LearnScreen() {
  return (
    <Motion>
      <Page />
    </Motion>
  );
}

function Page() {
  const subject = useTutor((state) => state.place.subject);
  if (subject === 'brazil') return <BrazilPage />;
  return isActivityId(subject) ? (
    <ActivityPage key={subject} id={subject} />
  ) : (
    <CourseMap unknown={subject} />
  );
}
