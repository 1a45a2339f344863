import { expect, test } from 'vitest';
import { attributesOf, firstPick, RULES_PAGES } from '../../src/app/embed-page/pick.js';
import { snippetOf } from '../../src/app/embed-page/snippet.js';
import { drawingOf } from '../../src/components/drawing.js';
import { rollIn } from '../../src/embed/drawn-roll.js';
import { plainAnswer } from '../../src/embed/plain-answer.js';
import { ANY_BOX } from '../../src/store/rules.js';
import { english } from '../../src/text/en/all.js';
import { CHAPTERS } from '../../src/tutor/learn/lessons.js';
import { storeAt } from '../store/drive.js';

const pick = (change) =>
  attributesOf({ ...firstPick(storeAt('#/embed').state), ...change }, ANY_BOX);

const SUBJECTS = [
  ...RULES_PAGES.map((rule) => ({ kind: 'ruling', rule })),
  ...CHAPTERS.map((lesson) => ({ kind: 'lesson', lesson })),
  ...['roll', 'battle', 'setup', 'turn', 'whole'].map((kind) => ({ kind })),
];

test.each([null, 'risiko'])('every subject has words of its own, under %s', (box) => {
  const said = SUBJECTS.map(
    (it) => plainAnswer(pick({ ...it, box, hasOwnHeading: false }), english).text,
  );
  expect(said.filter((text, at) => said.indexOf(text) !== at)).toEqual([]);
  expect(said.join()).not.toMatch(/undefined|NaN/);
});

test.each([
  ['move-in', /at least 3 armies move in/],
  ['card-reroll', /no card lets them/],
  ['attacker-dice', /only two dice/],
])('the picture for %s is headed by its own point', (rule, point) => {
  const drawing = drawingOf(rollIn(pick({ rule })), english.panels.pictureWords);
  const [heading] = drawing.match(/<g class="verdict".*?<\/g>/);
  expect(heading.replaceAll(/(<[^>]+>)+/g, ' ')).toMatch(point);
});

test('a route’s chance names its limit', () => {
  const route = { view: 'battle', attacker: '14', defender: '3-2-4' };
  expect(plainAnswer({ ...route, 'stop-at': '8' }, english).text).toContain('stopping at 8, is');
});

test('a frame for one box leaves its answer to the text below it', () => {
  const attributes = pick({ rule: 'defender-dice', box: 'risiko' });
  const snippet = snippetOf('iframe', {
    attributes,
    site: 'https://a.example/',
    height: 400,
    words: english,
  });
  expect(snippet).toMatch(/box=risiko#example".*one to three dice/s);
});

test('dice that are still being typed make a whole link', () => {
  const attributes = pick({ kind: 'roll', dice: { attacker: '6-4-', defender: '5,' } });
  const { hash } = plainAnswer(attributes, english);
  expect(hash).toBe('#/roll?attacker=6-4&defender=5');
});
