import type { BySide, Side } from '../../rules/side.js';
import { makeMove } from '../history.js';
import { goTo } from '../navigation.js';
import { type Action, gameInView, type TutorState } from '../state.js';
import { nextRoll, settle, waitsToJoin } from './dice.js';
import { type Battle, type Game, NEW_BATTLE, NO_DICE } from './game.js';
import {
  battlesOf,
  checkOpenRoll,
  forcesOf,
  isOpen,
  optionsUsed,
  outcomeIn,
  waitsAtLimit,
} from './table.js';

/** Corrects a count or, once the battle is over, begins the next one with it. */
export function setArmies(side: Side, typed: string, continues = false): Action {
  return makeMove(
    'armies',
    (before) => {
      const game = before.battle.isOver ? withNextBattle(before, NEW_BATTLE) : before;
      return withArmies(game, { ...game.battle.armies, [side]: typed });
    },
    continues,
  );
}

export function withArmies(before: Game, armies: BySide<string>): Game {
  const game = withBattle(before, { armies });
  const undoesCapture = outcomeIn(before) === 'captured' && outcomeIn(game) !== 'captured';
  return undoesCapture ? { ...game, turn: { ...game.turn, mayHaveCaptured: true } } : game;
}

export function setPlan<Part extends 'stopAt' | 'onward' | 'announced' | 'moveIn'>(
  part: Part,
  value: Battle[Part],
  continues = false,
): Action {
  return makeMove(part, (game) => withBattle(game, { [part]: value }), continues);
}

function withBattle(game: Game, change: Partial<Battle>): Game {
  return { ...game, battle: { ...game.battle, ...change } };
}

/** Ends the battle after a capture, or as the attacker stops. Does nothing while a roll is open. */
export const endBattle: Action = makeMove('end-battle', (game, { page }) =>
  game.battle.isOver || isOpen(game.dice) || page.preview
    ? null
    : withBattle(game, { isOver: true }),
);

const MAIN_ACTIONS = {
  settle,
  'next-roll': nextRoll,
  captured: endBattle,
  repelled: endBattle,
  stop: endBattle,
  join: goTo('battle', 'use'),
};

/** What the main button does now, if anything. */
export function mainJob(state: TutorState): keyof typeof MAIN_ACTIONS | null {
  const game = gameInView(state);
  if (waitsToJoin(state)) return 'join';
  if (!state.page.preview && waitsAtLimit(game)) return 'stop';
  if (!game.dice.settledBy) return checkOpenRoll(game).ok ? 'settle' : null;
  return (!state.page.preview && outcomeIn(game)) || 'next-roll';
}

export const mainAction: Action = (state) => {
  const job = mainJob(state);
  return job ? MAIN_ACTIONS[job](state) : {};
};

/** After a capture, starts the route's next battle with the armies that `moved` in or `stayed`. */
export function attackWith(force: 'moved' | 'stayed'): Action {
  return makeMove('next-battle', (game) => {
    const attacker = forcesOf(game)?.[force];
    const [defender = '', ...onward] = game.battle.onward;
    if (attacker === undefined || outcomeIn(game) !== 'captured') return null;
    return withNextBattle(game, { ...NEW_BATTLE, onward, armies: { attacker, defender } });
  });
}

export const nextBattle: Action = makeMove('next-battle', (game) =>
  isOpen(game.dice) ? null : withNextBattle(game, NEW_BATTLE),
);

/** Files the current battle under the turn, and starts the given one. */
export function withNextBattle(game: Game, battle: Battle, dice = NO_DICE): Game {
  const commanderUsed = dice.commanderUsed || optionsUsed(game.dice).includes('commander');
  return {
    ...game,
    dice: { ...dice, commanderUsed },
    battle,
    turn: { ...game.turn, battles: battlesOf(game) },
  };
}

/** The game at a capture that was then undone by typing counts, perhaps meant for the next battle. */
export function captureTypedOver({ game, history, page }: TutorState): Game | null {
  const first = history[history.findLastIndex(({ move }) => move !== 'armies') + 1];
  const wasCaptured = first && !first.game.battle.isOver && outcomeIn(first.game) === 'captured';
  return wasCaptured && !page.preview && outcomeIn(game) !== 'captured' ? first.game : null;
}

/** The players say that the territory did fall, so the counts typed since begin the next battle. */
export const keepCapture: Action = makeMove('next-battle', ({ battle: { armies } }, state) => {
  const captured = captureTypedOver(state);
  return captured && withNextBattle(captured, { ...NEW_BATTLE, armies });
});
