import type { Language } from '../text/language.js';
import { dequal } from 'dequal/lite';
import { boxImpliedBy, type BoxId } from '../rules/edition.js';
import { EXPERT_OPTIONS, type ExpertOption } from '../rules/expert.js';
import type { VariantId } from '../rules/variant.js';
import { hasBattle, settleRoll, violationsIn } from './game/table.js';
import { editPreview, pushStep } from './history.js';
import { editPage } from './navigation.js';
import { previewRules } from './page.js';
import { type Rules, withBox, withVariant, withVariantInBox } from './rules.js';
import { type Action, gameInView, NOTHING_PENDING, inOrder } from './state.js';

/** Sets the reader's box, and applies it to the page in view too. */
export function chooseBox(box: BoxId | null): Action {
  const change = (rules: Rules) => withBox(rules, box);
  return inOrder(changeOwnRules(change), (state) => {
    const { preview } = state.page;
    const isBattle = preview && hasBattle(preview.game);
    return (isBattle ? changePreviewRules(change) : editPage({ preview: null }))(state);
  });
}

/** Switches to a special battle, back to the usual dice, or to the box that has these dice. */
export function chooseVariant(variant: VariantId): Action {
  return (state) => {
    if (state.page.preview) return changePreviewRules((it) => withVariant(it, variant))(state);
    const box = boxImpliedBy(variant);
    return (box ? chooseBox(box) : changeOwnRules((it) => withVariantInBox(it, variant)))(state);
  };
}

/** Answers a typed question under this variant, without changing the reader's rules. */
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

/** The new rules apply from the next verdict. Before a game begins, this adds no step to undo. */
function changeOwnRules(change: (rules: Rules) => Rules): Action {
  return ({ game, history, chosen }) => {
    const rules = change(game.rules);
    const isMove = !dequal(rules, game.rules) && (game.hasBegun || history.length > 0);
    return {
      ...NOTHING_PENDING,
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
    // A link holds a complete roll, so settle it as soon as the new rules make it legal.
    const settled =
      state.page.preview?.isRoll && violationsIn(before).length > 0 && settleRoll(game);
    return (settled ? editPreview('settle', { game: settled }) : editPreview('rules', { game }))(
      state,
    );
  };
}

export function chooseLanguage(language: Language): Action {
  return () => ({ language, chosenLanguage: language });
}
