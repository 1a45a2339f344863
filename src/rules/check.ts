import { armiesToRoll, isCount } from './armies.js';
import { isFace, type Face } from './die.js';
import { SIDES, bySide, type Armies, type BySide, type Side } from './side.js';
import { VARIANTS, isVariantId, type VariantId } from './variant.js';
import { fieldsOf, type Result, type Violation } from './violation.js';

export const MOST_BATTLE_ARMIES = 10_000;
export const MOST_ROUTE_ARMIES = 2000;
/** Every territory on the board except the one attacked from. */
export const MOST_TERRITORIES = 41;
/** A longer list of faces is refused as too many dice, without checking each face. */
const MOST_FACES_READ = 1000;

export interface LegalRoll {
  readonly faces: BySide<readonly Face[]>;
  /** `null` for a side whose armies were not counted. */
  readonly armies: BySide<number | null>;
  readonly variant: VariantId;
}

interface LegalDiceCounts {
  readonly dice: BySide<number>;
  readonly variant: VariantId;
}

/** How a battle is to be fought. */
export interface Terms {
  /** The attacker calls it off once down to this many armies or fewer. */
  readonly stopAt: number;
  /** The most that each side means to roll; `null` for as many as it may. */
  readonly dice?: BySide<number | null>;
  readonly variant: VariantId;
}

export interface LegalBattle extends Terms {
  readonly armies: Armies;
}

/** A battle, and the armies on any territories to be attacked after it. */
export interface Plan extends LegalBattle {
  readonly onward: readonly number[];
}

export interface LegalRoute {
  readonly attacker: number;
  readonly defenders: readonly number[];
  readonly variant: VariantId;
}

export function checkRoll(draft: unknown): Result<LegalRoll> {
  const fields = fieldsOf(draft);
  const variant = fields.variant ?? 'classic';
  const faces = bySide((side): unknown[] => {
    const given = fields[side];
    return Array.isArray(given) ? given : [];
  });
  const armies = bySide((side) =>
    fields.armies === undefined || fields.armies === null ? null : fieldsOf(fields.armies)[side],
  );
  const read = bySide((side) => (faces[side].length > MOST_FACES_READ ? [] : [...faces[side]]));
  return decide<LegalRoll>({ faces: read, armies, variant }, [
    ...variantViolations(variant),
    ...SIDES.flatMap((side) => [
      ...faceViolations(side, read[side]),
      ...diceViolations(side, faces[side].length, variant),
      ...(armies[side] === null ? [] : armyViolations(side, armies[side], faces[side].length)),
    ]),
  ]);
}

export function checkDiceCounts(draft: unknown): Result<LegalDiceCounts> {
  const fields = fieldsOf(draft);
  const variant = fields.variant ?? 'classic';
  return decide<LegalDiceCounts>({ dice: bySide((side) => fields[side]), variant }, [
    ...variantViolations(variant),
    ...SIDES.flatMap((side) => diceViolations(side, fields[side] ?? 0, variant)),
  ]);
}

export function checkBattle(draft: unknown): Result<LegalBattle> {
  const fields = fieldsOf(draft);
  const variant = fields.variant ?? 'classic';
  const stopAt = fields.stopAt ?? 1;
  return decide<Omit<LegalBattle, 'dice'>>(
    { armies: bySide((side) => fields[side]), stopAt, variant },
    [
      ...variantViolations(variant),
      ...SIDES.flatMap((side) => battleArmyViolations(side, fields[side], MOST_BATTLE_ARMIES)),
      ...(isCount(stopAt) ? [] : [{ code: 'not-a-stop-count', value: stopAt } as const]),
    ],
  );
}

export function checkRoute(draft: unknown): Result<LegalRoute> {
  const { attacker, defenders, ...fields } = fieldsOf(draft);
  const variant = fields.variant ?? 'classic';
  return decide<LegalRoute>({ attacker, defenders, variant }, [
    ...variantViolations(variant),
    ...battleArmyViolations('attacker', attacker, MOST_ROUTE_ARMIES),
    ...territoryViolations(Array.isArray(defenders) ? defenders : []),
  ]);
}

export function checkPlan({
  onward,
  ...draft
}: Record<string, unknown> & { onward: readonly unknown[] }): Result<Plan> {
  const battle = checkBattle(draft);
  if (!battle.ok) return battle;
  if (onward.length === 0) return { ...battle, onward: [] };
  const route = checkRoute({ ...draft, defenders: [draft.defender, ...onward] });
  return route.ok ? { ...battle, onward: route.defenders.slice(1) } : route;
}

function territoryViolations(defenders: readonly unknown[]): Violation[] {
  const territories = defenders.length;
  if (territories === 0) return [{ code: 'no-territories' }];
  if (territories > MOST_TERRITORIES) {
    return [{ code: 'too-many-territories', territories, most: MOST_TERRITORIES }];
  }
  const notCounts = [...defenders].flatMap((value, index) =>
    isCount(value) ? [] : [{ code: 'not-an-army-count', side: 'defender', index, value } as const],
  );
  const total = defenders.filter(isCount).reduce((sum, armies) => sum + armies, 0);
  return notCounts.length > 0
    ? notCounts
    : battleArmyViolations('defender', total, MOST_ROUTE_ARMIES);
}

/** Turns a draft into a legal value if there are no violations. No other code makes this cast. */
function decide<Legal>(
  fields: Record<keyof Legal, unknown>,
  violations: Violation[],
): Result<Legal> {
  return violations.length > 0 ? { ok: false, violations } : { ok: true, ...(fields as Legal) };
}

function variantViolations(value: unknown): Violation[] {
  return isVariantId(value) ? [] : [{ code: 'unknown-variant', value }];
}

function faceViolations(side: Side, values: readonly unknown[]): Violation[] {
  return values.flatMap((value, index) =>
    isFace(value) ? [] : [{ code: 'not-a-die-face', side, index, value } as const],
  );
}

function diceViolations(side: Side, dice: unknown, variant: unknown): Violation[] {
  if (dice === 0) return [{ code: 'no-dice', side }];
  if (!isCount(dice)) return [{ code: 'not-a-dice-count', side, value: dice }];
  if (!isVariantId(variant)) return [];
  const most = VARIANTS[variant].mostDice[side];
  return dice > most ? [{ code: 'too-many-dice', side, dice, most }] : [];
}

function armyViolations(side: Side, armies: unknown, rolled: number): Violation[] {
  if (!isCount(armies)) return [{ code: 'not-an-army-count', side, value: armies }];
  // Assume at least one die, so that a lone attacking army is refused before any die is entered.
  const dice = Math.max(rolled, 1);
  const needed = armiesToRoll(side, dice);
  return armies < needed ? [{ code: 'too-few-armies', side, dice, armies, needed }] : [];
}

function battleArmyViolations(side: Side, armies: unknown, most: number): Violation[] {
  return isCount(armies) && armies > most
    ? [{ code: 'too-many-armies', side, armies, most }]
    : armyViolations(side, armies, 1);
}
