import { createContext, use, useLayoutEffect, type MouseEvent } from 'react';

const SLIP_MS = 350;
/** How far a bouncing finger lands from its first tap, in pixels. */
const SLIP_REACH = 16;

interface Tap {
  readonly at: number;
  readonly x: number;
  readonly y: number;
}

/** Swallows the second half of a double tap, when the first half changed what is under the finger. */
export function slipGuard() {
  let last: Tap | null = null;
  let isArmed = false;
  return {
    /** Says that the tap just made was such a one. */
    arm: () => {
      isArmed = true;
    },
    onClickCapture: (event: MouseEvent) => {
      // When the finger landed, which on a slow phone is well before it is heard of.
      const tap = { at: event.timeStamp, x: event.clientX, y: event.clientY };
      if (isArmed && last && isSlip(tap, last)) {
        event.preventDefault();
        event.stopPropagation();
      } else {
        last = tap;
        isArmed = false;
      }
    },
  };
}

function isSlip(tap: Tap, last: Tap): boolean {
  // A press by keyboard has no place on the screen.
  const isNear = tap.x + tap.y > 0 && Math.hypot(tap.x - last.x, tap.y - last.y) < SLIP_REACH;
  return tap.at - last.at < SLIP_MS && isNear;
}

export const ArmGuard = createContext(() => {});

/** Guards against a slip whenever `moment` changes to anything but `null`. */
export function useSlipGuard(moment: unknown) {
  const arm = use(ArmGuard);
  useLayoutEffect(() => {
    if (moment !== null) arm();
  }, [arm, moment]);
}
