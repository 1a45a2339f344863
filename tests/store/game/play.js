import { replay } from '../../../src/rules/battle.js';
import { setArmies } from '../../../src/store/game/battle.js';
import { tapKey } from '../../../src/store/game/dice.js';
import { battlesOf, verdictOn } from '../../../src/store/game/table.js';
import { setSum } from '../../../src/store/game/turn.js';
import { goToTarget } from '../../../src/store/navigation.js';
import { gameInView } from '../../../src/store/state.js';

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

export const trade =
  (isLate = false) =>
  (state) =>
    setSum('trades', [...gameInView(state).turn.trades, { kind: null, isLate }])(state);

export const toTab = (view) => goToTarget({ view, preview: null });

/** What the board shows: its dice as `taps` writes them, its counts, and the losses of its verdict. */
export function board({ inView }) {
  const { dice, battle } = inView;
  const losses = verdictOn(inView)?.losses;
  return {
    dice: `${dice.attacker.join('')} ${dice.defender.join('')}`.trimEnd(),
    counts: `${battle.armies.attacker} v ${battle.armies.defender}`,
    verdict: losses ? `${losses.attacker}-${losses.defender}` : null,
  };
}

/** Every roll of the reader's own turn. */
export function logOf({ state }) {
  return battlesOf(state.game).flat().map(replay);
}
