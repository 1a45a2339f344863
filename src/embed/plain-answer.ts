import { oddsOfBattle } from '../odds/battle-odds.js';
import { oddsOfRoute, routeOf } from '../odds/route-odds.js';
import { isRulingId } from '../rulebook/rulebook.js';
import { questionOf } from '../text/rulings/rulings.js';
import { isSpecial } from '../rules/box.js';
import { hasDice, planOf, verdictOn } from '../store/game/table.js';
import { hashOf } from '../store/links/write.js';
import { lacksRules } from '../store/page.js';
import { gameInView, type TutorState } from '../store/state.js';
import { plainText } from '../text/embed.js';
import { answerInFull } from '../text/source.js';
import { summaryOf } from '../text/verdict.js';
import { isLessonId, LESSONS } from '../tutor/learn/lessons.js';
import { isMapChapter } from '../tutor/map/lessons.js';
import { addressFrom, type Attributes, chosen } from './attributes.js';
import { storeOpenedAt } from './opening.js';

/** What a widget has to say, for wherever it cannot run. */
export function plainAnswer(attributes: Attributes) {
  const state = storeOpenedAt(addressFrom(attributes)).getState();
  const { view, subject } = state.page;
  const { variant } = gameInView(state).rules;
  const hash = hashOf(state);
  const hasPage = view === 'rules' && isRulingId(subject) && !isSpecial(variant);
  return {
    /** The ruling whose plain page says the same. */
    page: hasPage ? subject : null,
    text: answerShownBy(state, attributes) ?? plainText.inShort(variant),
    hash,
    linkText: plainText.link,
  };
}

function answerShownBy(state: TutorState, attributes: Attributes): string | null {
  const { view, subject } = state.page;
  const game = gameInView(state);
  if (lacksRules(state.page)) return null;
  if (view === 'rules' && isRulingId(subject)) {
    const answer = answerInFull({ id: subject }, game.rules);
    const isAsked =
      chosen(attributes, 'heading') === 'none' || chosen(attributes, 'layout') === 'board';
    return isAsked ? answer : `${questionOf(subject)} ${answer}`;
  }
  if (view === 'learn' && isLessonId(subject)) return plainText.lesson(LESSONS[subject]);
  if (view === 'turn' || (view === 'learn' && isMapChapter(subject))) return plainText.turn;
  if (view !== 'battle') return null;
  if (hasDice(game.dice)) {
    const roll = verdictOn(game);
    return roll && summaryOf(roll);
  }
  const plan = planOf(game);
  if (!plan?.ok) return null;
  if (plan.onward.length === 0) return plainText.battle(plan, oddsOfBattle(plan).win);
  return plainText.route(routeOf(plan), oddsOfRoute(routeOf(plan)).win);
}
