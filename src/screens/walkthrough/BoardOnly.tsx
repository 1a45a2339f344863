import { useMemo, useState } from 'react';
import { Motion } from '../../components/Motion.js';
import { MovingBoard } from '../../components/MovingBoard.js';
import { Button } from '../../components/Button.js';
import { Icon } from '../../components/Icon.js';
import { StepBar } from '../../components/StepBar.js';
import { addStyles } from '../../components/styles.js';
import { ROLES, SIDE_LABELS } from '../../rulebook/wording.js';
import { EXAMPLE_LABELS, EXAMPLE_NAMES } from '../../rulebook/worked-example.js';
import type { ResolvedRoll } from '../../rules/roll.js';
import { VARIANTS } from '../../rules/variant.js';
import { tableText } from '../../text/table.js';
import { rulesInForce } from '../../text/variants.js';
import { verdictOf } from '../../text/verdict.js';
import { captionOf, walkthroughText as text } from '../../text/walkthrough.js';
import { Verdict } from '../../components/Verdict.js';
import { plainFramesOf } from '../../tutor/frame.js';
import { useExample } from '../home/HomeScreen.js';
import { useKeys } from '../shared/use-keys.js';
import css from './BoardOnly.css?inline';
import { usePlayback } from './use-playback.js';

addStyles(css);

interface Props {
  readonly roll: ResolvedRoll;
  readonly isExample?: boolean;
}

/** Board, verdict and steps, for a host that has words of its own. Each caption takes the verdict's place. */
export function BoardOnly({ roll, isExample = false }: Props) {
  const frames = useMemo(
    () => plainFramesOf(roll).map((frame) => ({ ...frame, callout: null })),
    [roll],
  );
  const [cursor, setCursor] = useState(Infinity);
  const { at, frame, seek } = usePlayback(frames, cursor, setCursor);
  const area = useKeys(undefined, {
    ArrowLeft: () => seek(at - 1),
    ArrowRight: () => seek(at + 1),
  });
  const atEnd = frame.kind === 'verdict';
  const caption = `${text.lead(frame.step)}. ${captionOf(frame, roll, isExample ? EXAMPLE_NAMES : ROLES)}`;
  return (
    <div ref={area} className="board-only">
      <Motion>
        <MovingBoard
          picture={frame.picture}
          labels={isExample ? EXAMPLE_LABELS : SIDE_LABELS}
          armies={roll.armies}
          banner={
            <Verdict
              verdict={atEnd ? verdictOf(roll.losses) : null}
              prompt={caption}
              notes={rulesInForce(
                roll.variant,
                roll.changed?.map(({ option }) => option),
              )}
            />
          }
        />
      </Motion>
      <p className="unseen" aria-live="polite">
        {atEnd ? '' : caption}
      </p>
      <StepBar frames={frames} cursor={at} variant={VARIANTS[roll.variant]} onSeek={seek} />
      <div className="actions">
        <Button aria-label={text.previous} unavailable={at === 0} onClick={() => seek(at - 1)}>
          <Icon name="previous" />
        </Button>
        <Button look="primary" onClick={() => seek(atEnd ? 0 : at + 1)}>
          {atEnd ? tableText.why : text.next}
        </Button>
      </div>
    </div>
  );
}

export function ExampleBoard() {
  return <BoardOnly roll={useExample()} isExample />;
}
