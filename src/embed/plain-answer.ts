import { oddsOfBattle } from '../odds/battle-odds.js';
import { oddsOfRoute } from '../odds/route-odds.js';
import { isRulingId } from '../rulebook/rulebook.js';
import { formatHash } from '../store/address.js';
import { battleAhead, routeAhead } from '../store/battle/selectors.js';
import { addressOf } from '../store/open.js';
import { settledRoll } from '../store/roll/selectors.js';
import { knownVariant, type TutorState } from '../store/state.js';
import { plainText } from '../text/embed.js';
import { summaryOf } from '../text/verdict.js';
import { isLessonId } from '../tutor/learn/lessons.js';
import type { Attributes } from './attributes.js';
import { addressFrom, storeOpenedAt } from './opening.js';

/** What a widget has to say, for wherever it cannot run. */
export function plainAnswer(attributes: Attributes) {
  const state = storeOpenedAt(addressFrom(attributes)).getState();
  return {
    text: answerShownBy(state) ?? plainText.inShort(knownVariant(state)),
    hash: formatHash(addressOf(state)),
    linkText: plainText.link,
  };
}

function answerShownBy(state: TutorState): string | null {
  const { view, subject } = state.place;
  if (view === 'rules' && isRulingId(subject)) {
    return plainText.ruling(subject, knownVariant(state));
  }
  if (view === 'learn' && isLessonId(subject)) return plainText.lesson(subject);
  if (view === 'roll') {
    const roll = settledRoll(state.roll.entry, state.variant);
    return roll && summaryOf(roll);
  }
  if (view === 'battle') {
    const [battle, route] = [battleAhead(state), routeAhead(state)];
    if (route) {
      return route.ok
        ? plainText.route(route, oddsOfRoute({ ...route, stopAt: battle.ok ? battle.stopAt : 1 }).win)
        : null;
    }
    return battle.ok ? plainText.battle(battle, oddsOfBattle(battle).win) : null;
  }
  return null;
}
