import { answersIn } from '../answers.js';
import { sourcesIn } from '../sources.js';
import { RULING_WORDS } from './rulings/rulings.js';
import { sourceText } from './sources.js';

const answers = answersIn(RULING_WORDS, sourceText.itDepends);

export const { questionOf, sentenceOf, leadOf, marginOf, choicesOn, listedPoints, detailOf } =
  answers;

export const {
  sourceOf,
  basisOf,
  quotesOn,
  quotesElsewhere,
  labeledLead,
  answerInFull,
  answerInBrief,
} = sourcesIn(answers, sourceText);
