import { dequal } from 'dequal/lite';
import { canMoveIn, isCount } from '../../rules/armies.js';
import { checkBattle, checkRoll } from '../../rules/check.js';
import { isFace } from '../../rules/die.js';
import { isDieChange } from '../../rules/expert.js';
import { type Battle, type BattleRoll, isUnfinished, summarize } from '../../rules/battle.js';
import type { Turn } from '../../rules/turn.js';
import { fieldsOf } from '../../rules/violation.js';
import { battleShown, isEntering } from '../battle/selectors.js';
import { showingTurn } from '../battle/state.js';
import type { Action } from '../state.js';
import { type SharedFormat } from './format.js';

export const BATTLE_FORMAT: SharedFormat = {
  part: 'battle',
  version: 2,
  pick: (state) => state.battle.turn,
  restore: (data, version) => {
    // Version 1 held one battle, or none.
    const stored = version === 1 && !dequal(data, {}) ? [data] : Object.values(data);
    const turn = stored.flatMap((battle) => battleFrom(fieldsOf(battle)) ?? []);
    return turn.length === stored.length ? showing(turn) : null;
  },
  merge: (base, mine, theirs) => {
    const [was, own, other] = [base.battle.turn, mine.battle.turn, theirs.battle.turn];
    if (dequal(other, was) || dequal(other, own)) return {};
    const isReplaced =
      own.some(isUnfinished) && !own.every((battle, at) => goesOnFrom(other[at], battle));
    if (!dequal(own, was) || isReplaced) return 'ask';
    const isPlanning = mine.place.view === 'battle' && !battleShown(mine);
    return isPlanning || isEntering(mine.battle) ? 'wait' : showing(other)(mine);
  },
};

function showing(turn: Turn): Action {
  return ({ battle }) => ({ battle: { ...showingTurn(battle, turn), past: [] } });
}

function goesOnFrom(later: Battle | undefined, { start, variant, rounds }: Battle): boolean {
  return dequal(
    [later?.start, later?.variant, later?.rounds.slice(0, rounds.length)],
    [start, variant, rounds],
  );
}

/** Only a battle that could have been fought: every roll is checked against the armies of its time. */
function battleFrom({
  start,
  variant,
  stopAt,
  rounds,
  onward,
  rolledOutFrom,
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
    onward: Array.isArray(onward) ? onward.filter(isCount) : [],
    rolledOutFrom:
      (rolledOutFrom === 0 || isCount(rolledOutFrom)) && rolledOutFrom < rounds.length
        ? rolledOutFrom
        : null,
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
