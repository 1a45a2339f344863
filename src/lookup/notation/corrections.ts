import { wordsOf } from '../spelling.js';
import type { Rule } from './pattern.js';

const OOPS = 'pause* (NO/SORRY ,/;*)+';

/** The last thing said holds, and what is said not to be so goes. */
export const CORRECTIONS: readonly Rule[] = [
  ['start {(,/;/@me)*} (SORRY | NO &(who/,))', '$1'], // wait, so …
  ['start NOT (&(who n) | n ,)', ''], // doesn't my 6 …; not 20, …
  ['BRACKET NOT n+ BRACKET', ';'], // 5 4 (not 5 5)
  ['NOT A? n ,? BUT &(A? n)', ''], // not 6 but 5
  ['&<(n word? word? word?) ,? NOT A? n !(n)', ''], // 5, not 6
  ['&<(n n) ,? NOT n n+', ''], // 5 4, not 6 4
  ['NO? who? NOT HAS/GOT/ROLLED A? (n+ | PAIR/plural) &(pause/BUT/AND | end)', ';'], // he didn't get a 6
  ['who? NEED (A n | n n+) &(pause/BUT/AND ... n n)', ';'], // I needed a 6 but got 4 3
  ['HAS {n} {TERRITORY/ARMY}? (,/AND/BUT)+ @me? LOST {n} &(pause | end)', less], // had 15, lost 3
  [`place ${OOPS} FROM? {place} !(BORDER)`, '$1'], // Siberia, I mean Irkutsk
  [`nth {(SET/WORTH)*} ${OOPS} {nth}`, '$2 $1'], // the 4th set, sorry, 5th
  [`&<(start word*) n {word+?} ${OOPS} {n} &(pause word* end | end)`, '$2 $1'], // 4 sets traded, wait, 5
  ['&<(n ARMY ... n ,?) SORRY &(,? n ARMY)', '?'], // 13 armies against 8, sorry, 14 armies: whose?
  // red 6 2, white 5 2, no wait, red 6 1
  [
    `{party/ATTACKS} {ROLLED/GOT/HAS/DICE}? n+ {...} ${OOPS} again ROLLED/GOT/HAS? {n+} !(n | _? A n)`,
    '$1 $2 $4 $3',
  ],
  // 5 2, sorry, 5 3
  [
    `{n+} {ARMY/TERRITORY/PLAYER}? ${OOPS} A? {n+} !(n | AND/, A n) {ARMY/TERRITORY/PLAYER}?`,
    corrected,
  ],
];

function less(had = '', unit = '', lost = ''): string {
  return `HAS ${Math.max(0, Number(had) - Number(lost))} ${unit}`;
}

/** As many numbers as are said again are replaced, counting from the end. */
function corrected(said = '', unit = '', meant = '', unitAgain = ''): string {
  const [before, after] = [wordsOf(said), wordsOf(meant)];
  const isOtherThing = unit && unitAgain && unit !== unitAgain;
  if (isOtherThing || (after.length > 1 && after.length < before.length)) {
    return `${said} ${unit} ? ${meant} ${unitAgain}`;
  }
  return [...before.slice(0, -after.length), ...after, unit || unitAgain].join(' ');
}
