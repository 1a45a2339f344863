import { expect, test } from 'vitest';
import { RULES_PAGES } from '../../src/app/embed-page/pick.js';
import { heightListener } from '../../src/app/embed-page/snippet.js';
import { ATTRIBUTE_NAMES } from '../../src/embed/attributes.js';
import { CHAPTERS } from '../../src/tutor/learn/lessons.js';
import { storeAt } from '../store/drive.js';
import { readPage } from './examples.js';

test('the embedding page names every attribute', () => {
  const page = readPage('embedding');
  expect(ATTRIBUTE_NAMES.filter((name) => !page.includes(`\`${name}\``))).toEqual([]);
});

test('the embedding page gives the listener that the Embed page writes', () => {
  expect(readPage('embedding')).toContain(heightListener('https://example.com/risk/frame.html'));
});

/** Leaves out patterns, such as `#/rules/<id>`. */
const LINKS = [...new Set(readPage('hosting').match(/(?<=`)#\/[^`<]+(?=`)/g))];

// An unknown ruling or lesson is no fault of the address: its screen explains it.
test.each([
  ['rules', RULES_PAGES],
  ['learn', CHAPTERS],
])('the links under #/%s name pages that exist', (view, known) => {
  const named = LINKS.filter((hash) => hash.startsWith(`#/${view}/`));
  expect(named).not.toEqual([]);
  expect(named.filter((hash) => !known.includes(storeAt(hash).state.page.subject))).toEqual([]);
});

test.each(LINKS)('the link %s opens', (hash) => {
  const { view, faults } = storeAt(hash).state.page;
  expect(hash.replace('#/roll', '#/battle')).toContain(`#/${view}`);
  expect(faults).toEqual([]);
});
