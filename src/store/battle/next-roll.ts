import type { LegalBattle } from '../../rules/check.js';
import { throwDice, type Face, type Random } from '../../rules/die.js';
import { beginBattle, rollOut, type Battle, type BattleRoll } from '../../rules/battle.js';
import { SIDES, bySide, countsOf, type Side } from '../../rules/side.js';
import { battleAhead, diceForNextRoll, battleShown, rollJustEntered } from './selectors.js';
import { NO_DICE, type BattleState } from './state.js';
import { undo } from './actions.js';
import { goTo } from '../navigation.js';
import type { Target } from '../open.js';
import { inOrder, type Action } from '../state.js';

export function setBattleArmies(side: Side, typed: string): Action {
  return update(({ armies }) => ({
    ...NO_DICE,
    armies: { ...armies, [side]: typed },
    showsCurrent: false,
  }));
}

export function setStopAt(stopAt: string): Action {
  return update(() => ({ stopAt }));
}

export function battleTarget({ armies, stopAt }: Pick<LegalBattle, 'armies' | 'stopAt'>): Target {
  const params = {
    ...bySide((side) => String(armies[side])),
    ...(stopAt > 1 && { 'stop-at': String(stopAt) }),
  };
  return { view: 'battle', params };
}

/** Goes to the odds of a battle not yet begun. A battle under way is kept. */
export function openBattle(battle: Pick<LegalBattle, 'armies' | 'stopAt'>): Action {
  const armies = bySide((side) => String(battle.armies[side]));
  const stopAt = battle.stopAt > 1 ? String(battle.stopAt) : '';
  return inOrder(
    goTo('battle'),
    update(() => ({ ...NO_DICE, armies, stopAt, showsCurrent: false })),
  );
}

export function announce(side: Side, count: number): Action {
  return whileGoing((battle, current, ahead) =>
    withEntry(
      {
        ...battle,
        announced: { ...battle.announced, [side]: count },
        entered: { ...battle.entered, [side]: battle.entered[side].slice(0, count) },
      },
      current,
      ahead,
    ),
  );
}

/** The roll is logged as soon as both sides have all the dice that they announced. */
export function enterFace(side: Side, face: Face): Action {
  return whileGoing((battle, current, ahead) => {
    if (battle.entered[side].length >= diceForNextRoll(ahead, battle)[side]) return battle;
    return withEntry(
      { ...battle, entered: { ...battle.entered, [side]: [...battle.entered[side], face] } },
      current,
      ahead,
    );
  });
}

/** The last die logs a roll at once, so taking one back can mean opening that roll again. */
export function takeBackFace(side: Side): Action {
  return inOrder(
    reopenRoll,
    update(({ entered }) => ({ entered: { ...entered, [side]: entered[side].slice(0, -1) } })),
  );
}

const reopenRoll: Action = (state) => {
  const roll = rollJustEntered(state);
  if (!roll) return {};
  const entered = bySide((side) => roll[side]);
  return inOrder(
    undo,
    update(() => ({ entered, announced: countsOf(entered) })),
  )(state);
};

/** Throws whichever of the announced dice have not been tapped in. */
export function rollOnce(random: Random): Action {
  return whileGoing((battle, current, ahead) => {
    const dice = diceForNextRoll(ahead, battle);
    const roll = bySide((side) => [
      ...battle.entered[side],
      ...throwDice(dice[side] - battle.entered[side].length, random),
    ]);
    return withRoll(battle, current, roll);
  });
}

export function rollItOut(random: Random): Action {
  return whileGoing((battle, current, { stopAt }) =>
    showing(battle, rollOut(current, stopAt, random)),
  );
}

function update(changeOf: (battle: BattleState) => Partial<BattleState>): Action {
  return ({ battle }) => ({ battle: { ...battle, ...changeOf(battle) } });
}

/** Acts only while a roll is legal, on the battle shown or on a new one from the armies typed. */
function whileGoing(
  step: (battle: BattleState, current: Battle, ahead: LegalBattle) => BattleState,
): Action {
  return (state) => {
    const ahead = battleAhead(state);
    if (!ahead.ok) return {};
    const current = battleShown(state) ?? beginBattle(ahead.armies, ahead.variant);
    return current.calledOff ? {} : { battle: step(state.battle, current, ahead) };
  };
}

function withEntry(battle: BattleState, current: Battle, ahead: LegalBattle): BattleState {
  const dice = diceForNextRoll(ahead, battle);
  return SIDES.every((side) => battle.entered[side].length === dice[side])
    ? { ...withRoll(battle, current, battle.entered), justEntered: true }
    : { ...battle, justEntered: false };
}

function withRoll(battle: BattleState, current: Battle, roll: BattleRoll): BattleState {
  return showing(battle, { ...current, stopAt: 1, rounds: [...current.rounds, roll] });
}

function showing(battle: BattleState, current: Battle): BattleState {
  return current.rounds.length === 0
    ? battle
    : { ...battle, ...NO_DICE, current, showsCurrent: true };
}
