import { isDieChange, objectionTo, type DieChange } from '../rules/expert.js';
import { edited, optionsUsed } from './roll-entry.js';
import type { Action } from './state.js';

export function changeDie(change: DieChange): Action {
  return ({ roll, options }) =>
    !isDieChange(change, roll.thrown.attacker.length) ||
    objectionTo('attacker', change.option, { options, used: optionsUsed(roll) })
      ? {}
      : { roll: edited(roll, { changes: [...roll.changes, change] }) };
}

export const undoChange: Action = ({ roll }) => ({
  roll: edited(roll, { changes: roll.changes.slice(0, -1) }),
});

export const startNewTurn: Action = ({ roll }) => ({ roll: { ...roll, commanderUsed: false } });
