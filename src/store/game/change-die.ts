import { type Random, throwDie } from '../../rules/die.js';
import { COMMANDER_FACE, type ExpertOption, isDieChange, objectionTo } from '../../rules/expert.js';
import type { Side } from '../../rules/side.js';
import { makeMove } from '../history.js';
import { type Action, NOTHING_PENDING } from '../state.js';
import { mayBeTwoRolls, optionsUsed, settleRoll, violationsIn, withDice } from './table.js';

/** Picking the selected die again deselects it. */
export function selectDie(side: Side, index: number): Action {
  return ({ selected }) => {
    const isAgain = selected?.side === side && selected.index === index;
    return { ...NOTHING_PENDING, selected: isAgain ? null : { side, index } };
  };
}

export function mendDie(face: number): Action {
  return makeMove('change-die', (game, { selected, page }) => {
    if (!selected) return null;
    const { side, index } = selected;
    const changes = game.dice.changes.filter((it) => side === 'defender' || it.index !== index);
    const faces = game.dice[side].with(index, face);
    const mended = withDice(game, { ...game.dice, [side]: faces, changes });
    // A link holds a complete roll, so settle it as soon as its illegal die is corrected.
    const wasFaulty = page.preview?.isRoll && violationsIn(game).length > 0;
    return (wasFaulty && settleRoll(mended)) || mended;
  });
}

export const removeDie: Action = makeMove('change-die', (game, { selected }) => {
  if (!selected) return null;
  const { side, index } = selected;
  const { dice } = game;
  const changes = dice.changes
    .filter((change) => side === 'defender' || change.index !== index)
    .map((change) =>
      side === 'attacker' && change.index > index ? { ...change, index: change.index - 1 } : change,
    );
  // Forget the order of taps, or refilling this slot would look like the start of a second roll.
  const sidesTapped = mayBeTwoRolls(dice) ? dice.sidesTapped : [];
  const faces = dice[side].toSpliced(index, 1);
  return withDice(game, { ...dice, [side]: faces, changes, sidesTapped, settledBy: null });
});

/** An expert option acts on the selected die. */
export function applyOption(option: ExpertOption, face: number): Action {
  return makeMove('change-die', (game, { selected }) => {
    const { dice, rules } = game;
    const change = { option, index: selected?.index, face };
    const isAllowed =
      selected && !objectionTo(selected.side, option, { ...rules, used: optionsUsed(dice) });
    return isAllowed && isDieChange(change, dice.attacker.length)
      ? withDice(game, { ...dice, changes: [...dice.changes, change] })
      : null;
  });
}

export const playCommander: Action = applyOption('commander', COMMANDER_FACE);

export const playCard: Action = ({ selected }) => ({
  ...NOTHING_PENDING,
  selected: selected && { ...selected, isRerolled: true },
});

export function rerollForMe(random: Random): Action {
  return applyOption('card-reroll', throwDie(random));
}
