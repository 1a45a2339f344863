import { canMoveIn } from '../../rules/armies.js';
import { checkBattle, checkRoll } from '../../rules/check.js';
import { isFace } from '../../rules/die.js';
import { isDieChange } from '../../rules/expert.js';
import { summarize, type Battle, type BattleRoll } from '../../rules/battle.js';
import { fieldsOf } from '../../rules/violation.js';
import type { Format } from './format.js';

export const BATTLE_FORMAT: Format = {
  key: 'risk-dice-tutor:battle',
  version: 1,
  pick: (state) => state.battle.current,
  restore: (data) => {
    const current = battleFrom(data);
    return current && (({ battle }) => ({ battle: { ...battle, current, showsCurrent: true } }));
  },
};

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
