// What follows from the dice and the armies on the table.
import {
  armiesToRoll,
  canMoveIn,
  diceAllowed,
  capDice,
  isCount,
  type MoveIn,
  moveInRange,
} from '../../rules/armies.js';
import { type Outcome, outcomeOf, replay, type Roll } from '../../rules/battle.js';
import { checkPlan, checkRoll, type LegalRoll, type Plan } from '../../rules/check.js';
import { type ExpertOption, withChanges } from '../../rules/expert.js';
import type { ResolvedRoll } from '../../rules/roll.js';
import { type BySide, bySide, type Losses, NO_LOSSES, SIDES } from '../../rules/side.js';
import { type Entered, numberOrText, optionalNumber } from '../../rules/typed.js';
import type { Result, Violation } from '../../rules/violation.js';
import type { Dice, Game, Turn } from './game.js';

/** The dice as they now lie. */
export function facesOf({ attacker, defender, changes }: Dice): BySide<readonly Entered[]> {
  return { attacker: withChanges(attacker, changes), defender };
}

export function hasDice(dice: Dice): boolean {
  return SIDES.some((side) => dice[side].length > 0);
}

export function hasBothSides(dice: BySide<readonly Entered[]>): boolean {
  return SIDES.every((side) => dice[side].length > 0);
}

/** Dice are in, and have no verdict yet. */
export function isOpen(dice: Dice): boolean {
  return hasDice(dice) && !dice.settledBy;
}

/** Whether the keys tapped may belong to two different rolls. */
export function mayBeTwoRolls({ hadKeyRefused, sidesTapped }: Dice): boolean {
  return hadKeyRefused || sidesTapped.length > SIDES.length;
}

export function isCounted(armies: BySide<string>): boolean {
  return SIDES.some((side) => armies[side] !== '');
}

export function hasBattle({ dice, battle }: Game): boolean {
  const { armies, rolls, onward } = battle;
  return hasDice(dice) || isCounted(armies) || rolls.length + onward.length > 0;
}

export function hasRolled({ dice, battle }: Game): boolean {
  return dice.settledBy !== null || battle.rolls.length > 0;
}

export function countsIn(armies: BySide<string>): BySide<number | null> {
  return bySide((side) => {
    const count = optionalNumber(armies[side]);
    return isCount(count) ? count : null;
  });
}

/** Checks an open roll. The dice are checked as thrown, so an option cannot hide an illegal face. */
export function checkOpenRoll({ dice, battle, rules }: Game): Result<LegalRoll> {
  const armies = bySide((side) => optionalNumber(battle.armies[side]));
  return checkRoll({ ...dice, armies, variant: rules.variant });
}

/** What is wrong with an open roll so far. A side that has no dice yet is not wrong. */
export function violationsIn(game: Game): Violation[] {
  const checked = checkOpenRoll(game);
  return checked.ok ? [] : checked.violations.filter(({ code }) => code !== 'no-dice');
}

/** The settled roll without its armies. */
function uncountedRoll({ attacker, defender, changes, settledBy }: Dice): Roll | null {
  const checked = settledBy && checkRoll({ attacker, defender, variant: settledBy });
  return checked?.ok
    ? { thrown: checked.faces, changes, armies: checked.armies, variant: checked.variant }
    : null;
}

/** Puts these dice on the table. Their losses come off the armies, and the old dice's go back on. */
export function withDice(game: Game, dice: Dice): Game {
  const [lost, lostBefore] = [lossesOn(dice), lossesOn(game.dice)];
  const armies = bySide((side) => {
    const typed = game.battle.armies[side];
    const [count, change] = [optionalNumber(typed), lostBefore[side] - lost[side]];
    return typeof count === 'number' && change !== 0 ? String(count + change) : typed;
  });
  return { ...game, dice, battle: { ...game.battle, armies } };
}

function lossesOn(dice: Dice): Losses {
  const roll = uncountedRoll(dice);
  return roll ? replay(roll).losses : NO_LOSSES;
}

/** Gives an open roll its verdict, if it is legal. */
export function settleRoll(game: Game): Game | null {
  const checked = game.dice.settledBy ? null : checkOpenRoll(game);
  if (!checked?.ok) return null;
  // A roll shows that the attacks have begun, whether or not the Turn screen was told.
  const turn: Turn = game.turn.part === 'armies' ? { ...game.turn, part: 'attack' } : game.turn;
  return withDice({ ...game, turn }, { ...game.dice, settledBy: checked.variant });
}

/**
 * The settled roll as the log keeps it. Its armies are worked back from those standing, so that a
 * corrected count reaches every view. A count too low for the dice rolled is left out.
 */
function rollOnTable({ dice, battle }: Game): Roll | null {
  const roll = uncountedRoll(dice);
  if (!roll) return null;
  const { losses } = replay(roll);
  const armies = bySide((side) => {
    const standing = optionalNumber(battle.armies[side]);
    const before = typeof standing === 'number' ? standing + losses[side] : null;
    return isCount(before) && before >= armiesToRoll(side, dice[side].length) ? before : null;
  });
  return { ...roll, armies };
}

/** The armies as they stood before the roll on the table. */
export function armiesBeforeRoll(game: Game): BySide<string> {
  const roll = rollOnTable(game);
  return bySide((side) =>
    String(roll ? (roll.armies[side] ?? '') : numberOrText(game.battle.armies[side])),
  );
}

export function verdictOn(game: Game): ResolvedRoll | null {
  const roll = rollOnTable(game);
  return roll && replay(roll);
}

/** Every roll of the battle, the one on the table too once it is settled. */
export function rollsOf(game: Game): readonly Roll[] {
  const roll = rollOnTable(game);
  return roll ? [...game.battle.rolls, roll] : game.battle.rolls;
}

/** The rolls of each battle that the turn has fought. */
export function battlesOf(game: Game): readonly (readonly Roll[])[] {
  const rolls = rollsOf(game);
  return rolls.length > 0 ? [...game.turn.battles, rolls] : game.turn.battles;
}

/** How many dice each side is to roll. */
export function slotsOf({ battle, rules }: Game): BySide<number> {
  const counts = countsIn(battle.armies);
  const variant = capDice(rules.variant, battle.announced);
  return bySide((side) => diceAllowed(side, counts[side] ?? Infinity, variant));
}

/** The card is spent for one roll, and the commander for the whole turn. */
export function optionsUsed({ changes, commanderUsed }: Dice): ExpertOption[] {
  return [
    ...changes.map((change) => change.option),
    ...(commanderUsed ? ['commander' as const] : []),
  ];
}

export function outcomeIn(game: Game): Outcome | null {
  const roll = verdictOn(game);
  return roll && outcomeOf({ ...roll.armiesLeft, attacker: countsIn(game.battle.armies).attacker });
}

/** How many may move in after a capture, where the attacker's armies are counted. */
export function moveInRangeOf(game: Game): MoveIn | null {
  const { attacker } = countsIn(game.battle.armies);
  return attacker !== null && outcomeIn(game) === 'captured'
    ? moveInRange(attacker, game.dice.attacker.length)
    : null;
}

/** How many armies move in and how many stay; empty if not counted, `null` if not allowed. */
export function forcesOf(game: Game) {
  const range = moveInRangeOf(game);
  if (!range) return { moved: '', stayed: '' };
  const count = numberOrText(game.battle.moveIn ?? String(range.most));
  return canMoveIn(count, range)
    ? { moved: String(count), stayed: String(range.most + 1 - count) }
    : null;
}

/** The plan for the rest of the fighting, from the armies standing; `null` if not counted. */
export function planOf(game: Game): Result<Plan> | null {
  const { battle } = game;
  const { variant } = game.rules;
  // Leave out territories at the end of the route that have no count yet.
  const counted = battle.onward.findLastIndex((typed) => typed.trim() !== '') + 1;
  const onward = battle.onward.slice(0, counted).map(numberOrText);
  if (outcomeIn(game) === 'captured') {
    const [defender, ...rest] = onward;
    const attacker = optionalNumber(forcesOf(game)?.moved ?? '');
    if (attacker === null || defender === undefined) return null;
    return checkPlan({ attacker, defender, onward: rest, variant });
  }
  const armies = bySide((side) => optionalNumber(battle.armies[side]));
  if (SIDES.some((side) => armies[side] === null)) return null;
  const plan = checkPlan({ ...armies, onward, stopAt: optionalNumber(battle.stopAt), variant });
  return plan.ok ? { ...plan, dice: battle.announced } : plan;
}

export function isAtLimit({ armies, stopAt }: Plan): boolean {
  return armies.attacker <= stopAt;
}

/** The attacker could roll on, but meant to stop here. A roll that was begun may be finished. */
export function waitsAtLimit(game: Game): boolean {
  const { attacker } = countsIn(game.battle.armies);
  const stopAt = optionalNumber(game.battle.stopAt);
  const isReached = attacker !== null && attacker > 1 && isCount(stopAt) && attacker <= stopAt;
  return isReached && !isOpen(game.dice) && !outcomeIn(game);
}
