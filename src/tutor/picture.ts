import type { ChangedDie } from '../rules/expert.js';
import { highestFirst, loserOf, type Pair } from '../rules/pair.js';
import type { ResolvedRoll } from '../rules/roll.js';
import { bySide, lossesOf, NO_LOSSES, type BySide, type Losses, type Side } from '../rules/side.js';
import { MISCONCEPTIONS, type MisconceptionId } from './misconception.js';

/** What was entered for a die, legal or not; `null` for a die not yet thrown. */
export type ShownFace = number | string | null;

export type DieMark = 'higher' | 'lower' | 'tie' | 'spare';

export interface ShownDie {
  readonly index: number;
  readonly face: ShownFace;
  /** The face that was thrown, where an expert option changed the die. */
  readonly was: ShownFace;
  /** The die's value after a modifier, where that differs from its face. */
  readonly changedTo: number | null;
  readonly column: number;
  readonly mark: DieMark | null;
  readonly costsArmy: boolean;
}

/** Everything on the board at one moment, so that a view never compares dice. */
export interface Picture {
  /** In the order entered. */
  readonly dice: BySide<readonly ShownDie[]>;
  /** The column of the pair under comparison. */
  readonly focus: number | null;
  /** The pairs decided so far, by column. */
  readonly pairs: readonly Pair[];
  readonly losses: Losses;
}

export function pictureAsThrown(faces: BySide<readonly ShownFace[]>): Picture {
  const dice = bySide((side) =>
    faces[side].map((face, index) => ({
      index,
      face,
      was: null,
      changedTo: null,
      column: index,
      mark: null,
      costsArmy: false,
    })),
  );
  return { dice, focus: null, pairs: [], losses: NO_LOSSES };
}

/** The dice entered so far, and an empty slot for each still to come. */
export function pictureInSlots(
  faces: BySide<readonly ShownFace[]>,
  slots: BySide<number>,
): Picture {
  return pictureAsThrown(
    bySide((side) =>
      Array.from(
        { length: Math.max(slots[side], faces[side].length) },
        (_, at) => faces[side][at] ?? null,
      ),
    ),
  );
}

export function pictureUnthrown(counts: BySide<number>): Picture {
  return pictureInSlots({ attacker: [], defender: [] }, counts);
}

/** The dice as they landed, after the first `made` of the expert options' changes. */
export function pictureChanged(
  { faces, changed = [] }: ResolvedRoll,
  made = changed.length,
): Picture {
  const picture = pictureAsThrown(faces);
  const attacker = picture.dice.attacker.map((shown) => {
    const ofDie = (change: ChangedDie) => change.index === shown.index;
    const thrown = changed.find(ofDie)?.from ?? shown.face;
    const latest = changed.slice(0, made).findLast(ofDie);
    return latest ? { ...shown, face: latest.face, was: thrown } : { ...shown, face: thrown };
  });
  return { ...picture, dice: { ...picture.dice, attacker } };
}

export function pictureModified(roll: ResolvedRoll): Picture {
  const thrown = pictureChanged(roll);
  const dice = bySide((side) =>
    thrown.dice[side].map((shown) => {
      const value = roll.dice[side][shown.index]?.value ?? null;
      return { ...shown, changedTo: value === shown.face ? null : value };
    }),
  );
  return { ...thrown, dice };
}

/** The dice in order, with the first `settled` pairs decided. */
export function pictureSorted(roll: ResolvedRoll, settled: number, focus: number | null): Picture {
  const decided = roll.pairs.slice(0, settled);
  const unpaired = settled === roll.pairs.length ? 'spare' : null;
  const modified = pictureModified(roll);
  const dice = bySide((side) => {
    const order = highestFirst(roll.dice[side]).map((die) => die.index);
    return modified.dice[side].map((shown): ShownDie => {
      const column = order.indexOf(shown.index);
      const pair = decided[column];
      return pair
        ? { ...shown, column, mark: markOf(side, pair), costsArmy: loserOf(pair) === side }
        : { ...shown, column, mark: unpaired };
    });
  });
  return { dice, focus, pairs: decided, losses: lossesOf(decided.map(loserOf)) };
}

export function pictureSettled(roll: ResolvedRoll, focus: number | null = null): Picture {
  return pictureSorted(roll, roll.pairs.length, focus);
}

/** The settled roll, with the focus on the pair that disproves the misconception. */
export function pictureCallingOut(roll: ResolvedRoll, id: MisconceptionId | null): Picture {
  return pictureSettled(roll, id && MISCONCEPTIONS[id].decidingPair(roll));
}

function markOf(side: Side, pair: Pair): DieMark {
  if (pair.tie) return 'tie';
  return pair.winner === side ? 'higher' : 'lower';
}
