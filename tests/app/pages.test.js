// @vitest-environment happy-dom
import { expect, test } from 'vitest';
import { staticFiles } from '../../src/app/pages/pages.js';
import { drawingOf } from '../../src/components/drawing.js';
import { answerOf } from '../text/answer-of.js';
import { EXAMPLES } from '../../src/rulebook/examples.js';
import { RULING_IDS } from '../../src/rulebook/rulebook.js';
import { questionOf } from '../../src/text/en/answers.js';
import { pictureWords } from '../../src/text/en/picture.js';
import { resolveRoll } from '../../src/rules/roll.js';

const SITE = 'https://tutor.example/risk/';
const { texts, previews } = staticFiles(SITE);

function parsed(html) {
  const template = document.createElement('template');
  template.innerHTML = html;
  return template.content;
}

test.each(RULING_IDS)('%s has a plain page whose every link leads somewhere', (id) => {
  const page = parsed(texts[`rules/${id}.html`]);
  const meta = (name) => page.querySelector(`meta[property="${name}"]`).getAttribute('content');
  expect(page.querySelector('h1').textContent).toBe(questionOf(id));
  const answer = answerOf(id, { box: null, variant: 'classic' });
  expect([...page.querySelectorAll('article > p')].map((it) => it.textContent).join(' ')).toContain(
    answer,
  );
  expect(meta('og:description')).toContain(answer);
  expect(page.querySelector('[rel=canonical]').getAttribute('href')).toBe(
    `${SITE}rules/${id}.html`,
  );
  expect(previews).toHaveProperty([meta('og:image').replace(SITE, '')]);
  expect(
    page.querySelector(`a[href="../#/rules/${id}${id in EXAMPLES ? '?play=1' : ''}"]`),
  ).not.toBeNull();
  const beside = [...page.querySelectorAll('a, img')]
    .map((it) => it.getAttribute('href') ?? it.getAttribute('src'))
    .filter((it) => !it.startsWith('..'));
  expect(beside).not.toEqual([]);
  expect(beside.filter((it) => !texts[`rules/${it.split('#')[0]}`])).toEqual([]);
  expect(texts['sitemap.xml']).toContain(`<loc>${SITE}rules/${id}.html</loc>`);
});

test('with no address for the site there is no sitemap or canonical link', () => {
  const bare = staticFiles(null).texts;
  expect(bare['sitemap.xml']).toBeUndefined();
  expect(bare['rules/ties.html']).not.toContain('canonical');
});

test.each([
  [
    'classic',
    [
      'Attacker loses 1 army.',
      'Defender loses 1 army.',
      'Attacker',
      'Defender',
      'Tie',
      '4 beats 2',
      'sits out',
      '−1',
      '−1',
    ],
  ],
  [
    'legacy-ammo-shortage',
    [
      'Legacy: ammo shortage',
      'Defender loses 2 armies.',
      'Attacker',
      'Defender',
      '6 beats 5',
      '4 beats 2',
      'sits out',
      '−1',
      '6 − 1 = 5',
      '−1',
    ],
  ],
])('a %s roll is drawn with its verdict', (variant, words) => {
  const roll = resolveRoll({ attacker: [1, 6, 4], defender: [2, 6], variant });
  const drawing = drawingOf({ roll }, pictureWords);
  expect([...drawing.matchAll(/>([^<]+)<\/text>/g)].map(([, text]) => text)).toEqual(words);
  const [pips, lossBadges] = [1 + 6 + 4 + 2 + 6, 2];
  expect(drawing.match(/<circle/g)).toHaveLength(pips + lossBadges);
});

test('where boxes differ, a page gives the answer of each', () => {
  const page = texts['rules/fortifying-distance.html'];
  expect(page).toMatch(/Today’s box[^<]*2003-04 box[^<]*p\. 11<\/dt><dd>[^<]*any chain/);
  expect(page).toMatch(/1993 box, p\. 10[^<]*RisiKo![^<]*<\/dt><dd>[^<]*neighbor only/);
});
