import type { LegalBattle } from '../rules/check.js';
import { throwDice, type Face, type Random } from '../rules/die.js';
import { beginFight, rollOut, type Fight, type Round } from '../rules/fight.js';
import { SIDES, bySide, countsOf, type Side } from '../rules/side.js';
import { battleAhead, diceForRound, fightShown, roundJustEntered } from './battle-selectors.js';
import { NO_ROUND, type BattleState } from './battle-state.js';
import { undo } from './fight-actions.js';
import { goTo } from './navigation.js';
import type { Target } from './open.js';
import { inTurn, type Action } from './state.js';

export function setBattleArmies(side: Side, typed: string): Action {
  return update(({ armies }) => ({
    ...NO_ROUND,
    armies: { ...armies, [side]: typed },
    showsFight: false,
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

/** Goes to the odds of a battle not yet begun. A fight under way is kept. */
export function openBattle(battle: Pick<LegalBattle, 'armies' | 'stopAt'>): Action {
  const armies = bySide((side) => String(battle.armies[side]));
  const stopAt = battle.stopAt > 1 ? String(battle.stopAt) : '';
  return inTurn(
    goTo('battle'),
    update(() => ({ ...NO_ROUND, armies, stopAt, showsFight: false })),
  );
}

export function announce(side: Side, count: number): Action {
  return whileFighting((battle, fight, ahead) =>
    withEntry(
      {
        ...battle,
        announced: { ...battle.announced, [side]: count },
        entered: { ...battle.entered, [side]: battle.entered[side].slice(0, count) },
      },
      fight,
      ahead,
    ),
  );
}

/** The roll is logged as soon as both sides have all the dice that they announced. */
export function enterFace(side: Side, face: Face): Action {
  return whileFighting((battle, fight, ahead) => {
    if (battle.entered[side].length >= diceForRound(ahead, battle)[side]) return battle;
    return withEntry(
      { ...battle, entered: { ...battle.entered, [side]: [...battle.entered[side], face] } },
      fight,
      ahead,
    );
  });
}

/** The last die logs a roll at once, so taking one back can mean opening that roll again. */
export function takeBackFace(side: Side): Action {
  return inTurn(
    reopenRound,
    update(({ entered }) => ({ entered: { ...entered, [side]: entered[side].slice(0, -1) } })),
  );
}

const reopenRound: Action = (state) => {
  const round = roundJustEntered(state);
  if (!round) return {};
  const entered = bySide((side) => round[side]);
  return inTurn(
    undo,
    update(() => ({ entered, announced: countsOf(entered) })),
  )(state);
};

/** Throws whichever of the announced dice have not been tapped in. */
export function rollOnce(random: Random): Action {
  return whileFighting((battle, fight, ahead) => {
    const dice = diceForRound(ahead, battle);
    const round = bySide((side) => [
      ...battle.entered[side],
      ...throwDice(dice[side] - battle.entered[side].length, random),
    ]);
    return withRound(battle, fight, round);
  });
}

export function rollItOut(random: Random): Action {
  return whileFighting((battle, fight, { stopAt }) =>
    showing(battle, rollOut(fight, stopAt, random)),
  );
}

function update(changeOf: (battle: BattleState) => Partial<BattleState>): Action {
  return ({ battle }) => ({ battle: { ...battle, ...changeOf(battle) } });
}

/** Acts only while a roll is legal, on the fight shown or on a new one from the armies typed. */
function whileFighting(
  step: (battle: BattleState, fight: Fight, ahead: LegalBattle) => BattleState,
): Action {
  return (state) => {
    const ahead = battleAhead(state);
    if (!ahead.ok) return {};
    const fight = fightShown(state) ?? beginFight(ahead.armies, ahead.variant);
    return fight.calledOff ? {} : { battle: step(state.battle, fight, ahead) };
  };
}

function withEntry(battle: BattleState, fight: Fight, ahead: LegalBattle): BattleState {
  const dice = diceForRound(ahead, battle);
  return SIDES.every((side) => battle.entered[side].length === dice[side])
    ? { ...withRound(battle, fight, battle.entered), justEntered: true }
    : { ...battle, justEntered: false };
}

function withRound(battle: BattleState, fight: Fight, round: Round): BattleState {
  return showing(battle, { ...fight, stopAt: 1, rounds: [...fight.rounds, round] });
}

function showing(battle: BattleState, fight: Fight): BattleState {
  return fight.rounds.length === 0 ? battle : { ...battle, ...NO_ROUND, fight, showsFight: true };
}
