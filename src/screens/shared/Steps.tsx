import { Notice } from '../../components/Notice.js';
import { StepControls } from '../../components/StepControls.js';
import { addStyles } from '../../components/styles.js';
import type { ResolvedRoll } from '../../rules/roll.js';
import type { BySide } from '../../rules/side.js';
import { VARIANTS } from '../../rules/variant.js';
import { rollText } from '../../text/roll.js';
import { aftermathOf } from '../../text/verdict.js';
import { captionOf } from '../../text/walkthrough.js';
import { useVariant } from '../context.js';
import { Callouts } from './Callouts.js';
import type { Walkthrough } from './use-walkthrough.js';
import { VariantNote } from './VariantNote.js';
import css from './Steps.css?inline';

addStyles(css);

interface Props {
  readonly walkthrough: Walkthrough;
  readonly names: BySide<string>;
}

/** The controls, caption and call-outs of a walk-through. */
export function Steps({ walkthrough, names }: Props) {
  const { roll, frame, frames, cursor, playing, seek, play, pause } = walkthrough;
  const inForce = useVariant();
  const variant = roll?.variant ?? inForce;

  return (
    <div className="stack walkthrough">
      <StepControls
        frames={frames}
        cursor={cursor}
        playing={playing}
        variant={VARIANTS[variant]}
        caption={roll && frame ? captionOf(frame, roll, names) : rollText.stepsToCome}
        onSeek={seek}
        onPlay={play}
        onPause={pause}
      />
      {roll && frame?.kind === 'verdict' && <Aftermath roll={roll} />}
      {frame && (
        <Callouts
          key={`${frame.step} ${frame.kind} ${frame.callouts.join()}`}
          frame={frame}
          variant={variant}
        />
      )}
      <VariantNote variant={variant} />
    </div>
  );
}

function Aftermath({ roll }: { readonly roll: ResolvedRoll }) {
  const aftermath = aftermathOf(roll);
  if (aftermath === null) return null;
  return (
    <Notice tone={roll.armiesLeft.defender === 0 ? 'good' : 'quiet'}>
      <p>{aftermath}</p>
    </Notice>
  );
}
