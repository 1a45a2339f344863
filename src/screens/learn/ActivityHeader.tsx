import { Icon } from '../../components/Icon.js';
import { Segments } from '../../components/Segments.js';
import { activityText as text, titleOf } from '../../text/learn/course.js';
import { CHECKED_BELIEFS, scoreOf } from '../../tutor/learn/check.js';
import { LESSONS } from '../../tutor/learn/lessons.js';
import type { Activity } from '../../tutor/learn/activity.js';
import { Link } from '../shared/Link.js';

export function ActivityHeader({ activity }: { readonly activity: Activity }) {
  const { id, ahead, behind } = activity;
  return (
    <div className="activity-header">
      <Link to={{ view: 'learn' }} className="button" aria-label={text.back}>
        <Icon name="previous" />
      </Link>
      <div>
        <h2>{titleOf(id)}</h2>
        {id === 'practice' ? (
          behind.length > 0 && <p className="hint">{text.tally(scoreOf(behind))}</p>
        ) : (
          <Position
            count={(id === 'check' ? CHECKED_BELIEFS : LESSONS[id].exercises).length}
            left={ahead.length}
          />
        )}
      </div>
    </div>
  );
}

function Position({ count, left }: { readonly count: number; readonly left: number }) {
  const done = count - left;
  return (
    <Segments
      label={left > 0 ? text.position(done, count) : ''}
      segments={Array.from({ length: count }, (_, at) =>
        at < done ? 'done' : at === done ? 'current' : 'ahead',
      )}
    />
  );
}
