import { createContext, type ReactNode, type Ref, use } from 'react';
import { useLearnWords } from '../../components/parts.js';
import { Stage } from '../../components/Stage.js';
import { TAUGHT } from '../../tutor/learn/exercise.js';
import { useTitle, useVariant } from '../context.js';
import { type Position, ProgressBar } from '../shared/ProgressBar.js';
import { useFocusOnChange } from '../shared/use-focus-on-change.js';
import './Lesson.css';

const LessonContext = createContext<{ bar: ReactNode; heading: Ref<HTMLHeadingElement> }>({
  bar: null,
  heading: null,
});

interface Props {
  readonly title: string;
  /** Without a label, the bar says which question this is. */
  readonly position?: (Omit<Position, 'label'> & { readonly label?: string }) | undefined;
  /** Shown instead of a position in practice, which has no end. */
  readonly tally?: string | undefined;
  /** When this changes to anything but `null`, the new question takes the focus. */
  readonly questionKey: unknown;
  /** The lesson follows the reader's box. Otherwise it teaches the classic dice. */
  readonly isByBox?: boolean;
  readonly children: ReactNode;
}

/** The frame around every lesson, on the dice or on the map: its title, exit and progress. */
export function Lesson({ title, position, tally, questionKey, isByBox, children }: Props) {
  const { activityText: text } = useLearnWords();
  const isOtherVariant = useVariant() !== TAUGHT && !isByBox;
  const [heading] = useFocusOnChange<HTMLHeadingElement>(questionKey);
  useTitle(title);
  const bar = (
    <ProgressBar
      title={isOtherVariant ? text.classicOnly(title) : title}
      exit={{ to: { view: 'learn' }, label: text.back }}
      position={
        position && {
          label: position.done < position.count ? text.position(position.done, position.count) : '',
          ...position,
        }
      }
    >
      {tally && <p className="hint">{tally}</p>}
    </ProgressBar>
  );
  return <LessonContext value={{ bar, heading }}>{children}</LessonContext>;
}

/** What takes the focus when the question changes. */
export function LessonHeading({ children }: { readonly children: ReactNode }) {
  const { heading } = use(LessonContext);
  return (
    <h3 ref={heading} tabIndex={-1}>
      {children}
    </h3>
  );
}

interface PageProps {
  /** What must be known before the question is read. */
  readonly lead?: string | null;
  readonly prompt?: string;
  readonly hint?: string | null;
  readonly board: ReactNode;
  readonly children: ReactNode;
}

/** One page of a lesson: what is asked, the board, and the answers. */
export function LessonPage({ lead, prompt, hint, board, children }: PageProps) {
  const { bar } = use(LessonContext);
  return (
    <Stage
      className="lesson"
      isWholeScreen
      top={
        <>
          {bar}
          {prompt && (
            <div className="lesson-prompt">
              {lead && <p>{lead}</p>}
              <LessonHeading>{prompt}</LessonHeading>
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
