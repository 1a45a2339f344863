import { useMemo, useState } from 'react';
import { usePanelWords, useWords } from '../../components/parts.js';
import { StepBar } from '../../components/StepBar.js';
import type { ResolvedRoll } from '../../rules/roll.js';
import { VARIANTS } from '../../rules/variant.js';
import { Verdict } from '../../components/Verdict.js';
import { keyFrame, plainFramesOf } from '../../tutor/frame.js';
import { useHost } from '../context.js';
import { useExample } from '../home/HomeScreen.js';
import { useKeys } from '../shared/use-keys.js';
import { PlayButtons, StepBoard } from './parts.js';
import { usePlayback } from './use-playback.js';
import './BoardOnly.css';

interface Props {
  readonly roll: ResolvedRoll;
  /** The step where the explanation begins. */
  readonly step?: number;
  readonly isExample?: boolean;
  /** Said at the end, in the verdict's place. */
  readonly headline?: string | undefined;
}

/** Only the board and steps, for a host with text of its own. Captions show in the verdict's place. */
export function BoardOnly({ roll, step, isExample = false, headline }: Props) {
  const { EXAMPLE_LABELS, EXAMPLE_NAMES, ROLES, SIDE_LABELS, rulesInForce, verdictOf } = useWords();
  const { captionOf, walkthroughText: text } = usePanelWords();
  const frames = useMemo(
    () => plainFramesOf(roll).map((frame) => ({ ...frame, callout: null })),
    [roll],
  );
  const [cursor, setCursor] = useState(Infinity);
  const playback = usePlayback(frames, cursor, setCursor, keyFrame(frames, roll, step));
  const { at, frame, seek } = playback;
  const { keys, wantsBoardOnly } = useHost();
  const area = useKeys(wantsBoardOnly ? keys : undefined, {
    ArrowLeft: () => seek(at - 1),
    ArrowRight: () => seek(at + 1),
  });
  const atEnd = frame.kind === 'verdict';
  const caption = `${text.lead(frame.step)}. ${captionOf(frame, roll, isExample ? EXAMPLE_NAMES : ROLES)}`;
  return (
    <div ref={area} className="board-only">
      <StepBoard
        isMoving={playback.hasMoved}
        picture={frame.picture}
        labels={isExample ? EXAMPLE_LABELS : SIDE_LABELS}
        armies={roll.armies}
        banner={
          <Verdict
            verdict={atEnd ? (headline ?? verdictOf(roll.losses)) : null}
            prompt={caption}
            notes={rulesInForce(
              roll.variant,
              roll.changed?.map(({ option }) => option),
            )}
          />
        }
      />
      <p className="unseen" aria-live="polite">
        {atEnd ? '' : caption}
      </p>
      <StepBar frames={frames} cursor={at} variant={VARIANTS[roll.variant]} onSeek={seek} />
      <PlayButtons playback={playback} />
    </div>
  );
}

export function ExampleBoard() {
  return <BoardOnly roll={useExample()} step={1} isExample />;
}
