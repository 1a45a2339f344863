import type { Plan } from '../rules/check.js';
import { EXPERT_OPTIONS } from '../rules/expert.js';
import { bySide, type BySide } from '../rules/side.js';
import type { Entered } from '../rules/typed.js';
import { withNextBattle } from './game/battle.js';
import { type Game, NEITHER, NEW_BATTLE, NO_DICE, NO_GAME } from './game/game.js';
import { hasBothSides, isOpen, settleRoll } from './game/table.js';
import { withNextTurn } from './game/turn.js';
import { commitGame } from './history.js';
import { goTo } from './navigation.js';
import { type Preview, previewRules } from './page.js';
import { type Rules, withVariantInBox } from './rules.js';
import { type Action, inOrder } from './state.js';

export function previewTypedRoll(
  { attacker, defender }: BySide<readonly Entered[]>,
  armies: BySide<number | null>,
  rules: Rules,
): Preview {
  const dice = { ...NO_DICE, attacker, defender };
  const battle = { ...NEW_BATTLE, armies: bySide((side) => String(armies[side] ?? '')) };
  const game = { ...NO_GAME, dice, battle, rules };
  return {
    ...previewRules(rules, 'text'),
    game: settleRoll(game) ?? game,
    isRoll: hasBothSides(dice),
  };
}

export function previewPlan(
  { armies, onward, stopAt, dice = NEITHER }: Plan,
  rules: Rules,
): Preview {
  const battle = {
    ...NEW_BATTLE,
    armies: bySide((side) => String(armies[side])),
    onward: onward.map(String),
    stopAt: stopAt > 1 ? String(stopAt) : '',
    announced: dice,
  };
  return { ...previewRules(rules, 'text'), game: { ...NO_GAME, battle, rules } };
}

/** A battle that joins a game brings its special dice and options, but never changes the box. */
export function rulesAfterJoining(own: Rules, linked: Rules): Rules {
  const isOn = (option: Rules['options'][number]) =>
    own.options.includes(option) || linked.options.includes(option);
  return { ...withVariantInBox(own, linked.variant), options: EXPERT_OPTIONS.filter(isOn) };
}

/** Takes the previewed battle into the reader's game. Their open roll blocks all but a new game. */
export function joinBattle(into: 'this-turn' | 'new-turn' | 'new-game'): Action {
  return (state) => {
    const linked = state.page.preview?.game;
    const own = {
      'this-turn': isOpen(state.game.dice) ? null : state.game,
      'new-turn': withNextTurn(state.game),
      'new-game': { ...NO_GAME, rules: state.chosen },
    }[into];
    if (!linked || !own) return {};
    const game = withNextBattle(own, linked.battle, linked.dice);
    const rules = rulesAfterJoining(own.rules, linked.rules);
    return inOrder(takeIntoGame({ ...game, rules }), goTo('battle'), () => ({ playedAt: null }))(
      state,
    );
  };
}

/** Plays the reader's game by the previewed rules and limit. The remembered box stays as it is. */
export const adoptRules: Action = (state) => {
  const { game, page } = state;
  if (!page.preview) return {};
  const { rules, battle } = page.preview.game;
  const stopAt = battle.stopAt || game.battle.stopAt;
  const announced = bySide((side) => battle.announced[side] ?? game.battle.announced[side]);
  return takeIntoGame({ ...game, rules, battle: { ...game.battle, stopAt, announced } })(state);
};

function takeIntoGame(game: Game): Action {
  return commitGame('link', { ...game, hasBegun: true });
}
