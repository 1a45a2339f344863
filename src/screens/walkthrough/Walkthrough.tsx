import { useEffect, useMemo, useRef, useState, type ReactNode } from 'react';
import { usePanelWords, useWords } from '../../components/parts.js';
import { Button } from '../../components/Button.js';
import { bringIntoView } from '../../components/focus.js';
import { Icon } from '../../components/Icon.js';
import { Stage } from '../../components/Stage.js';
import { StepBar } from '../../components/StepBar.js';
import { Verdict, VerdictStatus } from '../../components/Verdict.js';
import type { ResolvedRoll } from '../../rules/roll.js';
import { VARIANTS } from '../../rules/variant.js';
import { PRODUCT_NAME } from '../../text/product.js';
import { framesOf, keyFrame } from '../../tutor/frame.js';
import { topCallout } from '../../tutor/misconception.js';
import { pictureCallingOut } from '../../tutor/picture.js';
import { useHost } from '../context.js';
import { CommonMistake } from '../shared/Misconception.js';
import { useKeys } from '../shared/use-keys.js';
import { PlayButtons, StepBoard } from './parts.js';
import { usePlayback } from './use-playback.js';
import './Walkthrough.css';

/** How far a finger must travel sideways to turn a step, in pixels. */
const SWIPE = 40;

export interface WalkthroughProps {
  readonly roll: ResolvedRoll;
  readonly cursor: number;
  readonly onSeek: (cursor: number) => void;
  /** The step where the explanation begins. */
  readonly step?: number;
  readonly isExample?: boolean;
  /** With this, the walk-through takes the whole screen. Without it, it is part of a page. */
  readonly onClose?: () => void;
  /** Takes the place of "Show why" at the verdict. */
  readonly wayOn?: ReactNode;
}

/** One roll, told through Steps 1 to 6. */
export function Walkthrough({
  roll,
  cursor,
  onSeek,
  step,
  isExample = false,
  onClose,
  wayOn,
}: WalkthroughProps) {
  const { EXAMPLE_LABELS, EXAMPLE_NAMES, ROLES, SIDE_LABELS, reasonFor, rulesInForce, verdictOf } =
    useWords();
  const { aftermathOf, captionOf, walkthroughText: text } = usePanelWords();
  const { keys, fillsWindow } = useHost();
  const frames = useMemo(() => framesOf(roll), [roll]);
  const playback = usePlayback(frames, cursor, onSeek, keyFrame(frames, roll, step));
  const { at, frame, seek, isPlaying, hasMoved } = playback;
  const touch = useRef({ x: 0, y: 0 });
  const area = useKeys(onClose && keys, {
    ArrowLeft: () => seek(at - 1),
    ArrowRight: () => seek(at + 1),
    Escape: onClose,
  });
  const atEnd = frame.kind === 'verdict';
  useEffect(() => {
    // A link can start the walk-through playing below the fold.
    if (isPlaying && fillsWindow) bringIntoView(area.current);
  }, [isPlaying, fillsWindow, area]);

  // Inside a page it opens on the verdict, so show the top call-out there or it would be missed.
  const callout = atEnd && !onClose ? topCallout(roll) : frame.callout;
  const inForce = rulesInForce(
    roll.variant,
    roll.changed?.map(({ option }) => option),
  );
  const verdict = verdictOf(roll.losses);

  return (
    <div
      ref={area}
      className="walkthrough"
      onPointerDown={({ clientX, clientY }) => (touch.current = { x: clientX, y: clientY })}
      onPointerUp={({ clientX, clientY }) => {
        const [x, y] = [clientX - touch.current.x, clientY - touch.current.y];
        if (Math.abs(x) > Math.max(SWIPE, Math.abs(y))) seek(at - Math.sign(x));
      }}
    >
      {/* A whole-screen view hides the header, which holds the page's `h1`. */}
      {fillsWindow && onClose && <h1 className="unseen">{PRODUCT_NAME}</h1>}
      <Stage
        className={onClose ? '' : 'inline'}
        isWholeScreen={onClose !== undefined}
        top={
          <div className="stage-bar">
            {onClose && (
              <Button look="bare" aria-label={text.close} onClick={onClose}>
                <Icon name="cross" />
              </Button>
            )}
            <StepBar frames={frames} cursor={at} variant={VARIANTS[roll.variant]} onSeek={seek} />
          </div>
        }
        board={
          <StepBoard
            isMoving={hasMoved || onClose !== undefined}
            picture={atEnd ? pictureCallingOut(roll, callout) : frame.picture}
            labels={isExample ? EXAMPLE_LABELS : SIDE_LABELS}
            armies={roll.armies}
            banner={
              onClose ? (
                inForce.length > 0 && <p className="board-rules">{inForce.join(' · ')}</p>
              ) : (
                <Verdict verdict={verdict} notes={inForce} />
              )
            }
          />
        }
      >
        <div className="walkthrough-words" aria-live="polite">
          {(onClose || !atEnd) && (
            <div className="caption">
              <p>
                <span className="eyebrow">{`${text.lead(frame.step)} `}</span>
                {!atEnd && <span>{captionOf(frame, roll, isExample ? EXAMPLE_NAMES : ROLES)}</span>}
              </p>
              {onClose && <VerdictStatus verdict={atEnd ? verdict : null} />}
            </div>
          )}
          {atEnd && (
            <p className="hint">{[reasonFor(roll), aftermathOf(roll)].filter(Boolean).join(' ')}</p>
          )}
          {callout && (
            <div key={callout} className="walkthrough-callout">
              <CommonMistake id={callout} variant={roll.variant} />
            </div>
          )}
        </div>
        <PlayButtons playback={playback} wayOn={wayOn} />
      </Stage>
    </div>
  );
}

/** A walk-through that keeps its own cursor. It opens on the verdict, or on the frame `from`. */
export function Replay({
  from = Infinity,
  ...props
}: Omit<WalkthroughProps, 'cursor' | 'onSeek'> & { readonly from?: number }) {
  const [cursor, setCursor] = useState(from);
  return <Walkthrough {...props} cursor={cursor} onSeek={setCursor} />;
}
