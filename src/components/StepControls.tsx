import type { Variant } from '../rules/variant.js';
import { stepTitles, walkthroughText as text } from '../text/walkthrough.js';
import { STEPS, isSkipped, type Frame } from '../tutor/frame.js';
import { Button } from './Button.js';
import { Icon } from './Icon.js';
import { addStyles } from './styles.js';
import css from './StepControls.css?inline';

addStyles(css);

interface Props {
  readonly frames: readonly Frame[];
  readonly cursor: number;
  readonly playing: boolean;
  readonly variant: Variant;
  readonly caption: string;
  readonly onSeek: (cursor: number) => void;
  readonly onPlay: () => void;
  readonly onPause: () => void;
}

export function StepControls({
  frames,
  cursor,
  playing,
  variant,
  caption,
  onSeek,
  onPlay,
  onPause,
}: Props) {
  const frame = frames[cursor];
  const atEnd = cursor >= frames.length - 1;
  const playback = playing ? 'pause' : atEnd ? 'replay' : 'play';

  return (
    <div className="steps">
      <div className="steps-play">
        <Button
          look={playback === 'play' ? 'accent' : 'plain'}
          unavailable={!frame}
          onClick={playing ? onPause : onPlay}
        >
          <Icon name={playback} />
          <span>{text[playback]}</span>
        </Button>
      </div>
      <ol className="steps-list">
        {STEPS.map((step) => {
          const first = frames.findIndex((it) => it.step === step);
          const opening = frames[first];
          const reached = opening !== undefined && first <= cursor;
          const skipped = reached && isSkipped(opening);
          const title = stepTitles(variant)[step];
          return (
            <li key={step}>
              <button
                type="button"
                data-state={skipped ? 'skipped' : reached ? 'done' : 'ahead'}
                aria-current={frame?.step === step ? 'step' : undefined}
                aria-disabled={!opening || undefined}
                aria-label={text.jumpTo(step, title, skipped)}
                onClick={opening && (() => onSeek(first))}
              >
                <span className="steps-number">{step}</span>{' '}
                <span className="steps-title">{title}</span>{' '}
                {skipped && <span className="steps-skipped">{text.skipped}</span>}
              </button>
            </li>
          );
        })}
      </ol>
      <div className="steps-previous">
        <Button
          aria-label={text.previous}
          unavailable={cursor <= 0}
          onClick={() => onSeek(cursor - 1)}
        >
          <Icon name="previous" />
        </Button>
      </div>
      <p className="steps-caption" aria-live="polite" aria-atomic="true">
        {frame && <b>{text.lead(frame.step)} </b>}
        {caption}
      </p>
      <div className="steps-next">
        <Button
          look="primary"
          aria-label={text.next}
          unavailable={atEnd}
          onClick={() => onSeek(cursor + 1)}
        >
          <Icon name="next" />
        </Button>
      </div>
    </div>
  );
}
