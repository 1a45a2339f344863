import { replay } from '../../../src/rules/battle.js';
import { setArmies } from '../../../src/store/table/battle.js';
import { tapKey } from '../../../src/store/table/dice.js';
import { settledRoll, standing } from '../../../src/store/table/entry.js';
import { battleInView, rollsOf } from '../../../src/store/table/selectors.js';

/** Taps written as `641 62`: the attacker's keys, then the defender's. */
export function taps(written) {
  const [attack = '', defense = ''] = written.split(' ');
  return [
    ...attack.split('').map((face) => tapKey('attacker', Number(face))),
    ...defense.split('').map((face) => tapKey('defender', Number(face))),
  ];
}

export const count = (attacker, defender) => [
  setArmies('attacker', String(attacker)),
  setArmies('defender', String(defender)),
];

/** What the board shows: its dice as `taps` writes them, its counts, and the losses of its verdict. */
export function board({ state }) {
  const { entry } = battleInView(state);
  const losses = settledRoll(entry, state.variant)?.losses;
  return {
    dice: Object.values(entry.thrown)
      .map((dice) => dice.join(''))
      .join(' ')
      .trimEnd(),
    counts: Object.values(standing(entry, state.variant)).join(' v '),
    verdict: losses ? `${losses.attacker}-${losses.defender}` : null,
  };
}

/** Every roll of the reader's own turn. */
export function logOf({ state: { table, variant } }) {
  return [...table.earlier, table.battle].flatMap((battle) => rollsOf(battle, variant)).map(replay);
}
