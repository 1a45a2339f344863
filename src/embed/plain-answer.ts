import { oddsOfBattle } from '../odds/battle-odds.js';
import { oddsOfRoute, routeOf } from '../odds/route-odds.js';
import { isRulingId, REFERENCE, rulingsUnder, TOPICS } from '../rulebook/rulebook.js';
import { rulesOf } from '../rules/box.js';
import { type Edition, isSpecial } from '../rules/edition.js';
import type { Game } from '../store/game/game.js';
import { hasDice, planOf, verdictOn } from '../store/game/table.js';
import { hashOf } from '../store/links/write.js';
import { lacksRules } from '../store/page.js';
import { gameInView, type TutorState } from '../store/state.js';
import type { Words } from '../text/words.js';
import { isLessonId } from '../tutor/learn/lessons.js';
import { isMapChapter } from '../tutor/map/lessons.js';
import { addressFrom, type Attributes, readChoice } from './attributes.js';
import { storeOpenedAt } from './opening.js';

/** A widget's answer as plain text and a link, for wherever it cannot run. */
export function plainAnswer(attributes: Attributes, words: Words) {
  const text = words.rules.plainText;
  const state = storeOpenedAt(addressFrom(attributes), words.core.LANGUAGE).getState();
  const { view, subject } = state.page;
  const { box, variant } = gameInView(state).rules;
  const hasPage = view === 'rules' && isRulingId(subject) && !box && !isSpecial(variant);
  const isAsked =
    readChoice(attributes, 'heading') === 'none' || readChoice(attributes, 'layout') === 'board';
  return {
    /** The ruling whose plain page says the same. */
    page: hasPage ? subject : null,
    text: tellPage(state, isAsked, words) ?? text.inShort(variant),
    hash: hashOf(state),
    linkText: text.link,
  };
}

function tellPage(state: TutorState, isAsked: boolean, words: Words): string | null {
  const { plainText: text, answerInBrief } = words.rules;
  const { view, subject, query } = state.page;
  const game = gameInView(state);
  if (lacksRules(state.page)) return null;
  switch (view) {
    case 'rules':
      return tellRules(subject, game.rules, isAsked, words);
    case 'learn':
      return tellLesson(subject, game.rules, words);
    case 'battle':
      return tellTable(game, words);
    case 'turn':
      return text.turn;
    case 'setup':
      return `${text.setUp} ${answerInBrief('starting-armies', game.rules)}`;
    case 'ask':
      return text.ask(query);
    default:
      return null;
  }
}

function tellRules(
  subject: string | null,
  edition: Edition,
  isAsked: boolean,
  words: Words,
): string {
  const { plainText: text, answerInBrief, answerInFull, questionOf, TOPIC_WORDS } = words.rules;
  if (isRulingId(subject)) {
    const answer = answerInFull({ id: subject }, edition);
    return isAsked ? answer : `${questionOf(subject)} ${answer}`;
  }
  if (subject === REFERENCE) return `${text.reference} ${answerInBrief('how-to-play', edition)}`;
  const topic = TOPICS.find(({ id }) => subject === `topic/${id}`);
  if (!topic) return text.allRules;
  const [first = 'ties'] = rulingsUnder(topic);
  return `${text.topic(TOPIC_WORDS[topic.id].name)} ${questionOf(first)} ${answerInBrief(first, edition)}`;
}

function tellLesson(subject: string | null, { box, variant }: Edition, words: Words): string {
  const text = words.rules.plainText;
  if (isLessonId(subject)) {
    const { title, takeaway } = words.learn.LESSON_TEXT[subject];
    return text.lesson(title, takeaway, variant);
  }
  if (subject === 'brazil') return text.brazil;
  if (subject === 'south-america') return `${text.campaign} ${text.turn}`;
  if (!isMapChapter(subject)) return text.course;
  const { title, takeaway } = words.learn.MAP_CHAPTER_TEXT[subject];
  return `${title}. ${takeaway(rulesOf(box))}`;
}

function tellTable(game: Game, words: Words): string | null {
  const text = words.rules.plainText;
  if (hasDice(game.dice)) {
    const roll = verdictOn(game);
    return roll && words.core.summaryOf(roll);
  }
  const plan = planOf(game);
  if (!plan?.ok) return null;
  if (plan.onward.length === 0) return text.battle(plan, oddsOfBattle(plan).win);
  return text.route(routeOf(plan), plan.stopAt, oddsOfRoute(routeOf(plan)).win);
}
