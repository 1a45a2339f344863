import { countInPassing, stopCount, unitCount } from './phrases/counts.js';
import { countedFaces, loneFace, repeatedFace } from './phrases/faces.js';
import { compoundNumber, strayNumber } from './phrases/numbers.js';
import { joinPhrases } from './phrases/phrase.js';
import type { Token } from './token.js';

/** The tokens with each number joined to the words that say what it is. */
export function withQuantities(tokens: readonly Token[]): Token[] {
  return joinPhrases(joinPhrases(tokens, [compoundNumber]), [
    stopCount,
    strayNumber,
    unitCount,
    countInPassing,
    countedFaces,
    repeatedFace,
    loneFace,
  ]);
}
