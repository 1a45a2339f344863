import type { ReactNode, Ref } from 'react';
import { Icon } from '../../components/Icon.js';
import { Stage } from '../../components/Stage.js';
import { addStyles } from '../../components/styles.js';
import { activityText as text } from '../../text/learn/course.js';
import { PRODUCT_NAME } from '../../text/shell.js';
import { TAUGHT } from '../../tutor/learn/exercise.js';
import { useHost, useVariant } from '../context.js';
import { Link } from '../shared/Link.js';
import css from './LessonStage.css?inline';

addStyles(css);

/** What stays the same through a lesson. */
export interface Heading {
  readonly title: string;
  /** A progress bar, or a tally. */
  readonly progress: ReactNode;
  readonly ref: Ref<HTMLHeadingElement>;
  /** It follows the reader's box. The dice course teaches the classic dice. */
  readonly isByBox?: boolean;
}

interface Props {
  readonly heading: Heading;
  /** What must be known before the question is read. */
  readonly lead?: string | null;
  readonly prompt?: string;
  readonly hint?: string | null;
  readonly board: ReactNode;
  readonly children: ReactNode;
}

/** A lesson has the whole screen: a way out, how far it has got, what is asked, the board, and the answers. */
export function LessonStage({ heading, lead, prompt, hint, board, children }: Props) {
  const { fillsWindow } = useHost();
  const isOtherVariant = useVariant() !== TAUGHT && !heading.isByBox;
  return (
    <Stage
      className="lesson"
      isWholeScreen
      top={
        <>
          {fillsWindow && <h1 className="unseen">{PRODUCT_NAME}</h1>}
          <div className="stage-bar">
            <Link to={{ view: 'learn' }} className="button bare" aria-label={text.back}>
              <Icon name="cross" />
            </Link>
            <div className="lesson-progress">
              <h2>{isOtherVariant ? text.classicOnly(heading.title) : heading.title}</h2>
              {heading.progress}
            </div>
          </div>
          {prompt && (
            <div className="lesson-prompt">
              {lead && <p>{lead}</p>}
              <h3 ref={heading.ref} tabIndex={-1}>
                {prompt}
              </h3>
              {hint && <p>{hint}</p>}
            </div>
          )}
        </>
      }
      board={board}
    >
      {children}
    </Stage>
  );
}
