import { WORDS } from '../../text/all-languages.js';
import { type Language, pagesFolder } from '../../text/language.js';
import { htmlEscape } from 'escape-goat';
import { dieAt, drawingOf } from '../../components/drawing.js';
import { RULING_IDS, type RulingId } from '../../rulebook/rulebook.js';
import { PRODUCT_NAME } from '../../text/product.js';
import { exampleOf } from './ruling-pages.js';

/** The width at which a preview wraps the question, for its font size. */
const LETTERS_TO_A_LINE = 17;

/** Each example's drawing, by path. */
export function drawings(language: Language): Record<string, string> {
  return Object.fromEntries(
    RULING_IDS.flatMap((id) => {
      const drawn = exampleOf(id);
      return drawn
        ? [
            [
              `${pagesFolder(language)}${id}.svg`,
              drawingOf(drawn, WORDS[language].panels.pictureWords),
            ],
          ]
        : [];
    }),
  );
}

/** The image that a chat app shows for each ruling's link, by path, as SVG to render to PNG. */
export function previews(language: Language): Record<string, string> {
  return Object.fromEntries(
    RULING_IDS.map((id) => [`${pagesFolder(language)}${id}.png`, previewOf(id, language)]),
  );
}

function previewOf(id: RulingId, language: Language): string {
  const { panels, rules } = WORDS[language];
  const drawn = exampleOf(id);
  const lines =
    rules
      .questionOf(id)
      .match(new RegExp(String.raw`\S.{0,${LETTERS_TO_A_LINE}}(?=\s|$)|\S+`, 'g')) ?? [];
  const picture = drawn
    ? drawingOf(drawn, panels.pictureWords).replace(
        '<svg',
        '<svg x="660" y="114" width="500" height="403"',
      )
    : `<rect x="660" y="114" width="500" height="403" rx="25" fill="#224852"/><g transform="rotate(-9 910 315)">${dieAt('attacker', 6, 730, 190, 170)}${dieAt('defender', 6, 920, 270, 170)}</g>`;
  return `<svg xmlns="http://www.w3.org/2000/svg" width="1200" height="630" font-weight="700">
    <rect width="1200" height="630" fill="#f6f2e7"/><rect width="16" height="630" fill="#f4c24c"/>
    ${lines.map((line, at) => htmlEscape`<text x="60" y="${325 - 31 * lines.length + 62 * at}" font-family="DejaVu Serif" font-size="50" fill="#221f1a">${line}</text>`).join('')}
    <text x="60" y="512" font-family="sans-serif" font-size="28" fill="#a3211a">${PRODUCT_NAME}</text>
    ${picture}</svg>`;
}
