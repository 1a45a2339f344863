import { leadOf, marginOf } from '../../src/text/en/answers.js';

/** A ruling's own lead, with its margin. */
export const answerOf = (id, edition) =>
  `${leadOf({ id }, edition)} ${marginOf({ id }, edition)}`.trim();
