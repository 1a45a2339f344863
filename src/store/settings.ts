import { dequal } from 'dequal/lite';
import { boxImpliedBy, type BoxId } from '../rules/edition.js';
import { EXPERT_OPTIONS, type ExpertOption } from '../rules/expert.js';
import type { VariantId } from '../rules/variant.js';
import { hasBattle, settleRoll, violationsIn } from './game/table.js';
import { editPreview, pushStep } from './history.js';
import { editPage } from './navigation.js';
import { previewRules } from './page.js';
import { type Rules, withBox, withVariant, withVariantInBox } from './rules.js';
import { type Action, gameInView, HANDS_OFF, inOrder } from './state.js';

/** The reader says which box is on their table, so the page in view follows it too. */
export function chooseBox(box: BoxId | null): Action {
  const change = (rules: Rules) => withBox(rules, box);
  return inOrder(changeOwnRules(change), (state) => {
    const { preview } = state.page;
    const isBattle = preview && hasBattle(preview.game);
    return (isBattle ? changePreviewRules(change) : editPage({ preview: null }))(state);
  });
}

/** A special battle, the usual dice again, or the box that has these dice. */
export function chooseVariant(variant: VariantId): Action {
  return (state) => {
    if (state.page.preview) return changePreviewRules((it) => withVariant(it, variant))(state);
    const box = boxImpliedBy(variant);
    return (box ? chooseBox(box) : changeOwnRules((it) => withVariantInBox(it, variant)))(state);
  };
}

/** Answers a typed question by these dice, and changes no rule of the reader's. */
export function answerBy(variant: VariantId): Action {
  return (state) => {
    const rules = withVariant(gameInView(state).rules, variant);
    return editPage({ preview: previewRules(rules, 'text') })(state);
  };
}

export function switchOption(option: ExpertOption, on: boolean): Action {
  const change = (rules: Rules) => ({
    ...rules,
    options: EXPERT_OPTIONS.filter((it) => (it === option ? on : rules.options.includes(it))),
  });
  return (state) => (state.page.preview ? changePreviewRules : changeOwnRules)(change)(state);
}

/** It holds from the next verdict on. Before there is any game, it is no step of the history. */
function changeOwnRules(change: (rules: Rules) => Rules): Action {
  return ({ game, history, chosen }) => {
    const rules = change(game.rules);
    const isMove = !dequal(rules, game.rules) && (game.hasBegun || history.length > 0);
    return {
      ...HANDS_OFF,
      game: { ...game, rules },
      chosen: change(chosen),
      history: isMove ? pushStep(history, { move: 'rules', game, chosen }) : history,
    };
  };
}

function changePreviewRules(change: (rules: Rules) => Rules): Action {
  return (state) => {
    const before = gameInView(state);
    const game = { ...before, rules: change(before.rules) };
    if (!hasBattle(game) && dequal(game.rules, state.game.rules)) {
      return editPage({ preview: null })(state);
    }
    // A linked roll is whole, so only its fault kept it from a verdict.
    const settled =
      state.page.preview?.isRoll && violationsIn(before).length > 0 && settleRoll(game);
    return (settled ? editPreview('settle', { game: settled }) : editPreview('rules', { game }))(
      state,
    );
  };
}
