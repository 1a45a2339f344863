import type { MouseEvent } from 'react';

const DOUBLE_TAP_MS = 350;
/** The farthest, in pixels, that the second half of a double tap lands from the first. */
const REACH = 16;

export type Landing = Pick<MouseEvent, 'timeStamp' | 'clientX' | 'clientY'>;

interface Tap {
  readonly at: number;
  readonly x: number;
  readonly y: number;
  /** The tap was on a control marked `data-repeats`, which is meant to be tapped again and again. */
  readonly repeats: boolean;
}

/** A click handler that drops the second half of a double tap, even if it hits a new control. */
export function doubleTapGuard(opening?: Landing | null) {
  let last = opening && readTap(opening, false);
  let labeled: Element | null | undefined;
  return (event: MouseEvent) => {
    const target = event.target as Element;
    // A label passes its click on to its field, and the two are one tap.
    const isPassedOn = target === labeled;
    labeled = null;
    if (isPassedOn) return;

    const repeats = target.closest('[data-repeats="true"]') !== null;
    const tap = readTap(event, repeats);
    if (last && isDouble(tap, last)) {
      event.preventDefault();
      event.stopPropagation();
      return;
    }
    last = tap;
    if (!target.matches('input, select, textarea')) labeled = target.closest('label')?.control;
  };
}

/** Uses the event's own time, since a slow phone runs the handler well after the finger landed. */
function readTap({ timeStamp, clientX, clientY }: Landing, repeats: boolean): Tap {
  return { at: timeStamp, x: clientX, y: clientY, repeats };
}

function isDouble(tap: Tap, last: Tap): boolean {
  // A click made by keyboard has the coordinates 0, 0, and is never a double tap.
  const isNear = tap.x + tap.y > 0 && Math.hypot(tap.x - last.x, tap.y - last.y) < REACH;
  return isNear && tap.at - last.at < DOUBLE_TAP_MS && !(tap.repeats && last.repeats);
}
