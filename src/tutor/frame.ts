import type { ChangedDie } from '../rules/expert.js';
import type { Pair } from '../rules/pair.js';
import type { ResolvedRoll } from '../rules/roll.js';
import { countsOf } from '../rules/side.js';
import { VARIANTS } from '../rules/variant.js';
import { calloutsFor, MISCONCEPTIONS, type MisconceptionId } from './misconception.js';
import {
  pictureChanged,
  pictureModified,
  pictureSettled,
  pictureSorted,
  pictureUnthrown,
  type Picture,
} from './picture.js';

export const STEPS = [1, 2, 3, 4, 5, 6] as const;

export type Step = (typeof STEPS)[number];

type FrameKind =
  | { readonly kind: 'announce' | 'roll' | 'modify' | 'no-next-pair' | 'verdict' }
  | { readonly kind: 'compare' | 'settle' | 'skip'; readonly rank: number; readonly pair: Pair }
  | { readonly kind: 'change'; readonly change: ChangedDie };

type PlainFrame = FrameKind & {
  /** `null` for the verdict, which follows Step 6. */
  readonly step: Step | null;
  readonly picture: Picture;
};

export type Frame = PlainFrame & { readonly callout: MisconceptionId | null };

/** The walk-through of a roll, ending in the verdict. A frame is repeated for each extra call-out. */
export function framesOf(roll: ResolvedRoll): Frame[] {
  const callouts = calloutsFor(roll);
  const frames = plainFramesOf(roll);
  return frames.flatMap((frame) => {
    const arising = callouts.filter(
      (id) => frames.findLast((it) => arisesIn(it, id, roll)) === frame,
    );
    return (arising.length > 0 ? arising : [null]).map((callout) => ({ ...frame, callout }));
  });
}

export function isSkipped(frame: Frame): boolean {
  return frame.kind === 'skip' || frame.kind === 'no-next-pair';
}

/** The frame where an explanation begins: the given step, else a tie, else the first pair. */
export function keyFrame(frames: readonly Frame[], { pairs }: ResolvedRoll, step?: number): number {
  const tie = pairs.findIndex((pair) => pair.tie);
  return frames.findIndex((frame) => {
    if (step) return (frame.step ?? Infinity) >= step && !isSkipped(frame);
    return tie < 0 ? frame.kind === 'compare' : frame.kind === 'settle' && frame.rank === tie;
  });
}

export function plainFramesOf(roll: ResolvedRoll): PlainFrame[] {
  const counts = countsOf(roll.faces);
  return [
    { kind: 'announce', step: 1, picture: pictureUnthrown(counts) },
    { kind: 'roll', step: 2, picture: pictureChanged(roll, 0) },
    ...(roll.changed ?? []).map((change, at): PlainFrame => ({
      kind: 'change',
      step: 2,
      change,
      picture: pictureChanged(roll, at + 1),
    })),
    ...frameIf(VARIANTS[roll.variant].defenseModifier !== null, {
      kind: 'modify',
      step: 3,
      picture: pictureModified(roll),
    }),
    ...roll.pairs.flatMap((pair, rank) => framesOfPair(roll, pair, rank)),
    ...frameIf(roll.pairs.length === 1, {
      kind: 'no-next-pair',
      step: 6,
      picture: pictureSettled(roll),
    }),
    { kind: 'verdict', step: null, picture: pictureSettled(roll) },
  ];
}

function framesOfPair(roll: ResolvedRoll, pair: Pair, rank: number): PlainFrame[] {
  const before = { rank, pair, picture: pictureSorted(roll, rank, rank) };
  const settled = { rank, pair, picture: pictureSorted(roll, rank + 1, rank) };
  if (rank > 0) {
    return [
      { kind: 'compare', step: 6, ...before },
      { kind: 'settle', step: 6, ...settled },
    ];
  }
  const attackWins = pair.winner === 'attacker';
  return [
    { kind: 'compare', step: 3, ...before },
    attackWins ? { kind: 'settle', step: 4, ...settled } : { kind: 'skip', step: 4, ...before },
    { kind: attackWins ? 'skip' : 'settle', step: 5, ...settled },
  ];
}

function frameIf(happens: boolean, frame: PlainFrame): PlainFrame[] {
  return happens ? [frame] : [];
}

function arisesIn(frame: PlainFrame, id: MisconceptionId, roll: ResolvedRoll): boolean {
  const { arisesAt, decidingPair } = MISCONCEPTIONS[id];
  if (arisesAt === 'roll') return frame.step === 2;
  if (arisesAt === 'sort') return frame.kind === 'compare' && frame.rank === 0;
  return frame.kind === arisesAt && 'rank' in frame && frame.rank === decidingPair(roll);
}
