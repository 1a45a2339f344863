import { readPart } from '../../components/parts.js';
import { isActivityId } from '../../tutor/learn/activity.js';
import { isMapChapter } from '../../tutor/map/lessons.js';
import { useHost, useTutor } from '../context.js';
import { late } from '../late.js';
import { ActivityPage } from './ActivityPage.js';
import { BrazilPage } from './BrazilPage.js';
import { CourseMap } from './CourseMap.js';

const MapPage = late(async () => (await import('./MapPage.js')).MapPage);

export function LearnScreen() {
  const { restoreLearning } = useHost();
  if (restoreLearning) readPart(restoreLearning);
  const subject = useTutor((state) => state.page.subject);
  if (subject === 'brazil') return <BrazilPage />;
  if (isMapChapter(subject)) return <MapPage key={subject} id={subject} />;
  return isActivityId(subject) ? (
    <ActivityPage key={subject} id={subject} />
  ) : (
    <CourseMap unknown={subject} />
  );
}
