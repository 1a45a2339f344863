import { useEffect, useEffectEvent, useMemo } from 'react';
import type { ResolvedRoll } from '../../rules/roll.js';
import type { Playback } from '../../store/state.js';
import { framesOf, type Frame } from '../../tutor/frame.js';

const FRAME_MS = 2200;
const CALLOUT_MS = 2200;

export interface Walkthrough {
  readonly roll: ResolvedRoll | null;
  readonly frames: readonly Frame[];
  readonly frame: Frame | undefined;
  readonly cursor: number;
  readonly playing: boolean;
  readonly seek: (cursor: number) => void;
  readonly play: () => void;
  readonly pause: () => void;
}

/** Joins a roll's frames to a playback position that the caller keeps. */
export function useWalkthrough(
  roll: ResolvedRoll | null,
  playback: Playback,
  setPlayback: (playback: Playback) => void,
): Walkthrough {
  const frames = useMemo(() => (roll ? framesOf(roll) : []), [roll]);
  const last = frames.length - 1;
  const cursor = Math.min(playback.cursor ?? last, last);
  const frame = frames[cursor];
  const playing = playback.playing && cursor < last;

  function moveTo(target: number, keepPlaying: boolean) {
    setPlayback(
      target >= last
        ? { cursor: null, playing: false }
        : { cursor: Math.max(0, target), playing: keepPlaying },
    );
  }

  const advance = useEffectEvent(() => moveTo(cursor + 1, true));
  useEffect(() => {
    if (!playing || !frame) return undefined;
    const timer = setTimeout(advance, FRAME_MS + (frame.callouts.length > 0 ? CALLOUT_MS : 0));
    return () => clearTimeout(timer);
  }, [playing, frame]);

  return {
    roll,
    frames,
    frame,
    cursor,
    playing,
    seek: (target) => moveTo(target, false),
    // Play answers at once: it moves on from a frame already read, or starts again from the end.
    play: () => moveTo(cursor === last ? 0 : cursor + 1, true),
    pause: () => moveTo(cursor, false),
  };
}
