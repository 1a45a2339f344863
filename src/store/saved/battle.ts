import { dequal } from 'dequal/lite';
import { canMoveIn } from '../../rules/armies.js';
import { checkBattle, checkRoll } from '../../rules/check.js';
import { isFace } from '../../rules/die.js';
import { isDieChange } from '../../rules/expert.js';
import { type Battle, type BattleRoll, isUnfinished, summarize } from '../../rules/battle.js';
import { fieldsOf } from '../../rules/violation.js';
import { battleShown, isEntering } from '../battle/selectors.js';
import { NO_DICE } from '../battle/state.js';
import type { Action } from '../state.js';
import { type SharedFormat } from './format.js';

export const BATTLE_FORMAT: SharedFormat = {
  part: 'battle',
  version: 1,
  pick: (state) => state.battle.current,
  restore: (data) => {
    const current = battleFrom(data);
    return current || dequal(data, {}) ? showing(current) : null;
  },
  merge: (base, mine, theirs) => {
    const [was, own, other] = [base.battle.current, mine.battle.current, theirs.battle.current];
    if (dequal(other, was) || dequal(other, own)) return {};
    const isReplaced = own !== null && isUnfinished(own) && !(other && goesOnFrom(other, own));
    if (!dequal(own, was) || isReplaced) return 'ask';
    const isPlanning = mine.place.view === 'battle' && !battleShown(mine);
    return isPlanning || isEntering(mine.battle) ? 'wait' : showing(other)(mine);
  },
};

function showing(current: Battle | null): Action {
  return ({ battle }) => ({
    battle: { ...battle, ...NO_DICE, current, showsCurrent: current !== null },
  });
}

function goesOnFrom(later: Battle, { start, variant, rounds }: Battle): boolean {
  return dequal(
    [later.start, later.variant, later.rounds.slice(0, rounds.length)],
    [start, variant, rounds],
  );
}

/** Only a battle that could have been fought: every roll is checked against the armies of its time. */
function battleFrom({
  start,
  variant,
  stopAt,
  rounds,
  calledOff,
  movedIn,
}: Readonly<Record<string, unknown>>): Battle | null {
  const battle = checkBattle({ ...fieldsOf(start), stopAt, variant });
  if (!battle.ok || !Array.isArray(rounds) || rounds.length === 0 || !rounds.every(isRoll)) {
    return null;
  }

  const current = {
    start: battle.armies,
    variant: battle.variant,
    stopAt: battle.stopAt,
    rounds,
    calledOff: calledOff === true,
    movedIn: null,
  };
  const { log, moveIn } = summarize(current);
  if (!log.every(({ faces, armies }) => checkRoll({ ...faces, armies, variant }).ok)) return null;
  return canMoveIn(movedIn, moveIn) ? { ...current, movedIn } : current;
}

function isRoll(roll: unknown): roll is BattleRoll {
  const { attacker, defender, changes = [] } = fieldsOf(roll);
  return (
    Array.isArray(attacker) &&
    areFaces(attacker) &&
    areFaces(defender) &&
    Array.isArray(changes) &&
    changes.every((change) => isDieChange(change, attacker.length))
  );
}

function areFaces(values: unknown): boolean {
  return Array.isArray(values) && values.every(isFace);
}
