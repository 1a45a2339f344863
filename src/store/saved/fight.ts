import { canMoveIn } from '../../rules/armies.js';
import { checkBattle, checkRoll } from '../../rules/check.js';
import { isFace } from '../../rules/die.js';
import { isDieChange } from '../../rules/expert.js';
import { standingOf, type Fight, type Round } from '../../rules/fight.js';
import { fieldsOf } from '../../rules/violation.js';
import type { Format } from './format.js';

export const FIGHT_FORMAT: Format = {
  key: 'risk-dice-tutor:battle',
  version: 1,
  pick: (state) => state.battle.fight,
  restore: (data) => {
    const fight = fightFrom(data);
    return fight && (({ battle }) => ({ battle: { ...battle, fight, showsFight: true } }));
  },
};

/** Only a fight that could have been fought: every roll is checked against the armies of its time. */
function fightFrom({
  start,
  variant,
  stopAt,
  rounds,
  calledOff,
  movedIn,
}: Readonly<Record<string, unknown>>): Fight | null {
  const battle = checkBattle({ ...fieldsOf(start), stopAt, variant });
  if (!battle.ok || !Array.isArray(rounds) || rounds.length === 0 || !rounds.every(isRound)) {
    return null;
  }

  const fight = {
    start: battle.armies,
    variant: battle.variant,
    stopAt: battle.stopAt,
    rounds,
    calledOff: calledOff === true,
    movedIn: null,
  };
  const { log, moveIn } = standingOf(fight);
  if (!log.every(({ faces, armies }) => checkRoll({ ...faces, armies, variant }).ok)) return null;
  return canMoveIn(movedIn, moveIn) ? { ...fight, movedIn } : fight;
}

function isRound(round: unknown): round is Round {
  const { attacker, defender, changes = [] } = fieldsOf(round);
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
