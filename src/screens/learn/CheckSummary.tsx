import { useLearnWords } from '../../components/parts.js';
import { Button } from '../../components/Button.js';
import { Icon } from '../../components/Icon.js';
import type { DiceBelief } from '../../tutor/learn/belief.js';
import { findingsOf, scoreOf, type Finding } from '../../tutor/learn/check.js';
import { lessonCorrecting } from '../../tutor/learn/lessons.js';
import type { Attempt } from '../../tutor/learn/question.js';
import { Link } from '../shared/Link.js';
import { ActivityLink } from './ActivityLink.js';
import { LessonHeading } from './Lesson.js';
import { Correction } from '../../components/Callout.js';

const ICONS = { tripping: 'cross', unsettled: 'replay', mastered: 'check' } as const;
const MOST_URGENT_FIRST: readonly Finding[] = ['tripping', 'unsettled', 'mastered'];

interface Props {
  readonly attempts: readonly Attempt[];
  readonly onAgain: () => void;
}

export function CheckSummary({ attempts, onAgain }: Props) {
  const { courseText, summaryText: text, titleOf } = useLearnWords();
  const score = scoreOf(attempts);
  const findings = findingsOf(attempts);

  return (
    <div className="summary columns">
      <div className="board ending">
        <h2 className="unseen">{titleOf('check')}</h2>
        <LessonHeading>
          <span className="ending-score">{`${text.score(score)} `}</span>
          <span>{text.verdict(score)}</span>
        </LessonHeading>
        <Link to={{ view: 'learn', subject: 'practice' }} className="button primary">
          {courseText.practice}
        </Link>
        <Button look="link" onClick={onAgain}>
          {text.again}
        </Button>
      </div>
      <div className="stack">
        {MOST_URGENT_FIRST.filter((finding) => findings[finding].length > 0).map((finding) => (
          <div key={finding} className="findings card" data-finding={finding}>
            <h4>{text.findings[finding]}</h4>
            <ul aria-label={text.findings[finding]}>
              {findings[finding].map((belief) => (
                <Line key={belief} belief={belief} finding={finding} />
              ))}
            </ul>
          </div>
        ))}
      </div>
    </div>
  );
}

/** Shows the false belief only if one of the learner's answers revealed it. */
function Line({ belief, finding }: { readonly belief: DiceBelief; readonly finding: Finding }) {
  const { beliefText, summaryText: text } = useLearnWords();
  const lesson = finding !== 'mastered' && lessonCorrecting(belief);
  return (
    <li>
      <Icon name={ICONS[finding]} />
      <div>
        <Correction
          truth={beliefText.truth(belief)}
          belief={finding === 'tripping' ? beliefText.belief(belief) : ''}
        />
        {lesson && (
          <ActivityLink id={lesson} className="button link">
            {text.review(lesson)}
          </ActivityLink>
        )}
      </div>
    </li>
  );
}
