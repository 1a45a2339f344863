import { oddsOfBattle } from '../odds/battle-odds.js';
import { oddsOfRoute, routeOf } from '../odds/route-odds.js';
import { isRulingId, questionOf } from '../rulebook/rulebook.js';
import { isSpecial } from '../rules/box.js';
import { formatHash } from '../store/address.js';
import { addressOf } from '../store/open.js';
import { settledRoll } from '../store/table/entry.js';
import { battleInView, planOf } from '../store/table/selectors.js';
import { knownBox, knownVariant, type TutorState } from '../store/state.js';
import { plainText } from '../text/embed.js';
import { answerInFull } from '../text/source.js';
import { summaryOf } from '../text/verdict.js';
import { isLessonId, LESSONS } from '../tutor/learn/lessons.js';
import { isMapChapter } from '../tutor/learn/turn-lessons.js';
import { type Attributes, chosen } from './attributes.js';
import { addressFrom, storeOpenedAt } from './opening.js';

/** What a widget has to say, for wherever it cannot run. */
export function plainAnswer(attributes: Attributes) {
  const state = storeOpenedAt(addressFrom(attributes)).getState();
  const { view, subject } = state.place;
  const hash = formatHash(addressOf(state));
  const hasPage = view === 'rules' && isRulingId(subject) && !isSpecial(knownVariant(state));
  return {
    /** The ruling whose plain page says the same. */
    page: hasPage ? subject : null,
    text: answerShownBy(state, attributes) ?? plainText.inShort(knownVariant(state)),
    hash,
    linkText: plainText.link,
  };
}

function answerShownBy(state: TutorState, attributes: Attributes): string | null {
  const { view, subject } = state.place;
  if (view === 'rules' && isRulingId(subject)) {
    const answer = answerInFull(subject, { box: knownBox(state), variant: knownVariant(state) });
    const isAsked =
      chosen(attributes, 'heading') === 'none' || chosen(attributes, 'layout') === 'board';
    return isAsked ? answer : `${questionOf(subject)} ${answer}`;
  }
  if (view === 'learn' && isLessonId(subject)) return plainText.lesson(LESSONS[subject]);
  if (view === 'turn' || (view === 'learn' && isMapChapter(subject))) return plainText.turn;
  if (view !== 'battle') return null;
  const battle = battleInView(state);
  if (battle.entry.isGiven) {
    const roll = settledRoll(battle.entry, state.variant);
    return roll && summaryOf(roll);
  }
  const plan = planOf(battle, state.variant);
  if (!plan?.ok) return null;
  if (plan.onward.length === 0) return plainText.battle(plan, oddsOfBattle(plan).win);
  return plainText.route(routeOf(plan), oddsOfRoute(routeOf(plan)).win);
}
