import { usePanelWords } from './parts.js';
import type { Variant } from '../rules/variant.js';
import { isSkipped, STEPS, type Frame } from '../tutor/frame.js';
import './StepBar.css';

interface Props {
  readonly frames: readonly Frame[];
  readonly cursor: number;
  readonly variant: Variant;
  readonly onSeek: (cursor: number) => void;
}

/** How far through Steps 1 to 6 a walk-through is, and a way to each. */
export function StepBar({ frames, cursor, variant, onSeek }: Props) {
  const { stepTitles, walkthroughText: text } = usePanelWords();
  return (
    <ol className="step-bar">
      {STEPS.map((step) => {
        const first = frames.findIndex((frame) => frame.step === step);
        const isPassedOver = frames.some((frame) => frame.step === step && isSkipped(frame));
        return (
          <li key={step}>
            <button
              type="button"
              data-done={first <= cursor}
              aria-current={frames[cursor]?.step === step ? 'step' : undefined}
              aria-label={text.jumpTo(
                step,
                stepTitles(variant)[step],
                isPassedOver && first <= cursor,
              )}
              onClick={() => onSeek(first)}
            >
              <span>{text.onBar(step)}</span>
            </button>
          </li>
        );
      })}
    </ol>
  );
}
