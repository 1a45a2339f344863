import { htmlEscape } from 'escape-goat';
import type { Face } from '../rules/die.js';
import { highestFirst } from '../rules/pair.js';
import { SIDES, type Side } from '../rules/side.js';
import { isStandard } from '../rules/variant.js';
import type { Drawn } from '../rulebook/examples.js';
import type { PictureWords } from '../text/words.js';
import { PIPS } from './pips.js';

const [WIDTH, HEIGHT] = [360, 290];
const DIE = 62;
const ROWS = { attacker: 104, defender: 204 };
const COLORS = { attacker: ['#c62f26', '#fff'], defender: ['#fffdf6', '#221f1a'] };
const AMBER = '#f4c24c';

/**
 * A settled roll and its verdict as one SVG, for use without React: a widget not yet tapped, a
 * plain page, a link's preview. It goes into pages as markup, so all its words are escaped.
 */
export function drawingOf({ roll, ruling }: Drawn, words: PictureWords): string {
  const lines = (ruling && words.headlines[ruling]) ?? words.verdictLines(roll.losses);
  const columns = Math.max(roll.dice.attacker.length, roll.dice.defender.length);
  const middleOf = (column: number) => 210 + (column - (columns - 1) / 2) * 90;
  const rules = isStandard(roll.variant) ? '' : words.variants[roll.variant];
  const size = Math.min(21, 560 / Math.max(...lines.map((line) => line.length)));
  const top = (lines.length > 1 ? 32 : 45) + (rules ? 9 : 0);

  const marks = Array.from({ length: columns }, (_, column) => {
    const [pair, x] = [roll.pairs[column], middleOf(column)];
    if (!pair?.tie) {
      return label(pair ? words.pairMark(pair) : words.sitsOut, x, 190, 13, '#f8f3e4');
    }
    return `<rect class="accent" x="${x - 26}" y="174" width="52" height="22" rx="11" fill="${AMBER}"/>${label(words.pairMark(pair), x, 190, 13, '#221f1a')}`;
  });
  const dice = SIDES.flatMap((side) =>
    highestFirst(roll.dice[side]).map((die, column) => {
      const [pair, x, y] = [roll.pairs[column], middleOf(column) - DIE / 2, ROWS[side]];
      const cost = pair && pair.winner !== side ? lossBadge(x + DIE - 4, y + 4) : '';
      const change =
        die.value === die.face
          ? ''
          : label(words.modification(die.face, die.value), x + DIE / 2, y + DIE + 16, 14, AMBER);
      const thrown = side === 'attacker' && roll.changed?.find(({ index }) => index === die.index);
      const was = thrown ? label(words.was(thrown.from), x + 22, y - 7, 13, AMBER) : '';
      return `<g opacity="${pair ? 1 : 0.5}">${dieAt(side, die.face, x, y, DIE)}</g>${cost}${change}${was}`;
    }),
  );

  return [
    htmlEscape`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${HEIGHT}" role="img" aria-label="${words.facesRolled(roll.faces)}. ${lines.join(' ')} ${rules}" font-family="system-ui,sans-serif" font-weight="700" text-anchor="middle">`,
    `<rect class="table" width="${WIDTH}" height="${HEIGHT}" rx="18" fill="#224852"/>`,
    rules ? label(rules, WIDTH / 2, 18, 14, '#f8f3e4') : '',
    `<g class="verdict" font-family="Charter,Georgia,serif">${lines.map((line, at) => label(line, WIDTH / 2, top + 26 * at, size, '#f8f3e4')).join('')}</g>`,
    ...SIDES.map((side) => label(words.sides[side], 46, ROWS[side] + 36, 14, '#f8f3e4')),
    ...marks,
    ...dice,
    '</svg>',
  ].join('');
}

export function dieAt(side: Side, face: Face, x: number, y: number, size: number): string {
  const [body, pip] = COLORS[side];
  const pips = PIPS[face].map(
    (cell) =>
      `<circle cx="${27 + 23 * (cell % 3)}" cy="${27 + 23 * Math.floor(cell / 3)}" r="8.8"/>`,
  );
  return `<g transform="translate(${x} ${y}) scale(${size / 100})" fill="${pip}"><rect class="${side}" width="100" height="100" rx="21" fill="${body}"/>${pips.join('')}</g>`;
}

/** On the corner of the die that lost. */
function lossBadge(x: number, y: number): string {
  return `<circle cx="${x}" cy="${y}" r="14" fill="#221f1a" stroke="${AMBER}" stroke-width="2"/>${label('−1', x, y + 5, 13, AMBER)}`;
}

function label(text: string, x: number, y: number, size: number, color: string): string {
  return htmlEscape`<text x="${x}" y="${y}" font-size="${size}" fill="${color}">${text}</text>`;
}
