import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { heightListener } from '../../src/app/embed-page/snippet.js';
import { ATTRIBUTE_NAMES } from '../../src/embed/attributes.js';
import { storeAt } from '../store/drive.js';
import { readPage } from './examples.js';

const themeProperties = (text) => new Set(text.match(/--risk-tutor-[a-z-]+/g));

test('the embedding page names every attribute', () => {
  const page = readPage('embedding');
  expect(ATTRIBUTE_NAMES.filter((name) => !page.includes(`\`${name}\``))).toEqual([]);
});

test('the embedding page names exactly the custom properties that the theme reads', () => {
  expect(themeProperties(readPage('embedding'))).toEqual(
    themeProperties(readFileSync('src/components/theme.css', 'utf8')),
  );
});

test('the embedding page gives the listener that the Embed page writes', () => {
  expect(readPage('embedding')).toContain(heightListener('https://example.com/risk/frame.html'));
});

test.each(readPage('hosting').match(/(?<=`)#\/[^`]+/g))('the link %s opens', (hash) => {
  const { view, faults } = storeAt(hash).state.page;
  expect(hash.replace('#/roll', '#/battle')).toContain(`#/${view}`);
  expect(faults).toEqual([]);
});
