import { useState } from 'react';
import { Button } from '../../components/Button.js';
import { Notice } from '../../components/Notice.js';
import type { VariantId } from '../../rules/variant.js';
import { calloutText as text } from '../../text/misconceptions.js';
import { leadingCallout, type Frame } from '../../tutor/frame.js';
import { Correction } from './Correction.js';

interface Props {
  readonly frame: Frame;
  readonly variant: VariantId;
}

/** A frame's misconceptions, one at a time. Key it by frame, so that each starts from its first. */
export function Callouts({ frame, variant }: Props) {
  const { callouts } = frame;
  const [at, setAt] = useState(leadingCallout(frame) ? 0 : -1);
  const shown = callouts[at];
  const hasMore = callouts.length > (shown ? 1 : 0);
  if (callouts.length === 0) return null;

  return (
    <div>
      {shown && (
        <Notice label={text.label}>
          <Correction id={shown} variant={variant} />
        </Notice>
      )}
      {hasMore && (
        <Button look="link" onClick={() => setAt((at + 1) % callouts.length)}>
          {shown ? text.another(at + 1, callouts.length) : text.reveal(callouts.length)}
        </Button>
      )}
    </div>
  );
}
