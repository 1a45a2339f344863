import { useEffect, useEffectEvent, useLayoutEffect, useState } from 'react';
import { editPage } from '../../store/navigation.js';
import type { Frame } from '../../tutor/frame.js';
import { useAct, useTutor } from '../context.js';

const FRAME_MS = 2600;
const CALLOUT_MS = 2600;

export type Playback = ReturnType<typeof usePlayback>;

/** Joins a roll's frames to a cursor that the caller keeps. Any step taken by hand stops the play. */
export function usePlayback(
  frames: readonly Frame[],
  cursor: number,
  onSeek: (cursor: number) => void,
  key: number,
) {
  const act = useAct();
  const autoplay = useTutor((state) => state.page.autoplay);
  const [wantsPlay, setWantsPlay] = useState(false);
  const [hasMoved, setMoved] = useState(false);
  const last = frames.length - 1;
  const at = Math.min(cursor, last);
  const frame = frames[at] as Frame;
  const isPlaying = wantsPlay && at < last;

  function moveTo(target: number, keepsPlaying: boolean) {
    setWantsPlay(keepsPlaying);
    onSeek(Math.max(0, Math.min(target, last)));
  }

  if (autoplay && !wantsPlay) setWantsPlay(true);
  if (at < last && !hasMoved) setMoved(true);
  const begin = useEffectEvent(() => onSeek(key));
  useLayoutEffect(() => {
    if (!autoplay) return;
    act(editPage({ autoplay: false }));
    begin();
  }, [act, autoplay]);

  const advance = useEffectEvent(() => moveTo(at + 1, true));
  useEffect(() => {
    if (!isPlaying) return undefined;
    const timer = setTimeout(advance, FRAME_MS + (frame.callout ? CALLOUT_MS : 0));
    return () => clearTimeout(timer);
  }, [isPlaying, frame]);

  return {
    at,
    frame,
    isPlaying,
    hasMoved,
    seek: (target: number) => moveTo(target, false),
    // Play moves at once: to the next frame, or back to the first if it is at the end.
    play: () => moveTo(at === last ? 0 : at + 1, true),
    /** Plays from the `key` frame. */
    explain: () => moveTo(key, true),
  };
}
