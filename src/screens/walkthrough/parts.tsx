import type { ReactNode } from 'react';
import { usePanelWords, useWords } from '../../components/parts.js';
import { Board, type BoardProps } from '../../components/Board.js';
import { Button } from '../../components/Button.js';
import { Icon } from '../../components/Icon.js';
import { late } from '../late.js';
import type { Playback } from './use-playback.js';

const MovingBoard = late(
  async () => (await import('../../components/MovingBoard.js')).MovingBoard,
  (props: BoardProps) => <Board {...props} />,
);

/** framer-motion loads only once there is something to move. */
export function StepBoard({ isMoving, ...props }: BoardProps & { readonly isMoving: boolean }) {
  return isMoving ? <MovingBoard {...props} /> : <Board {...props} />;
}

interface Props {
  readonly playback: Playback;
  /** Takes the place of "Show why" at the verdict. */
  readonly wayOn?: ReactNode;
}

export function PlayButtons({
  playback: { at, frame, isPlaying, seek, play, explain },
  wayOn,
}: Props) {
  const { tableText } = useWords();
  const { walkthroughText: text } = usePanelWords();
  const atEnd = frame.kind === 'verdict';
  const toggle = isPlaying ? 'pause' : atEnd ? 'replay' : 'play';
  return (
    <div className="actions">
      <Button
        data-repeats
        aria-label={text.previous}
        unavailable={at === 0}
        onClick={() => seek(at - 1)}
      >
        <Icon name="previous" />
      </Button>
      <Button aria-label={text[toggle]} onClick={isPlaying ? () => seek(at) : play}>
        <Icon name={toggle} />
      </Button>
      {(atEnd && wayOn) || (
        <Button data-repeats={!atEnd} look="primary" onClick={atEnd ? explain : () => seek(at + 1)}>
          {atEnd ? tableText.why : text.next}
        </Button>
      )}
    </div>
  );
}
