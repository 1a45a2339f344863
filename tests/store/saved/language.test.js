import { expect, test } from 'vitest';
import { chooseLanguage } from '../../../src/store/settings.js';
import { openTab, shelf } from './tabs.js';

const KEY = 'risk-dice-tutor:language';

test('a picked language is remembered, as version 1', () => {
  const device = shelf();
  openTab(device).act(chooseLanguage('it'));
  expect(JSON.parse(device.read(KEY))).toEqual({ version: 1, data: { language: 'it' } });
  expect(openTab(device).state.language).toBe('it');
});

test('a link’s language holds for its tab, and is not remembered', () => {
  const device = shelf();
  openTab(device).act(chooseLanguage('it'));
  const tab = openTab(device, '#/rules/ties?lang=DE-at');
  expect(tab.open('#/turn').hash).toBe('#/turn?lang=de');
  expect(openTab(device).state.language).toBe('it');
});

test('going back does not undo a pick', () => {
  const tab = openTab(shelf(), '#/rules?lang=de');
  const { entry } = tab;
  expect(tab.act(chooseLanguage('en')).open(entry).hash).toBe('#/rules?lang=en');
});

test('a link in a language that we lack says so, and still opens', () => {
  expect(openTab(shelf(), '#/rules/ties?lang=fr').state).toMatchObject({
    language: null,
    page: { subject: 'ties', faults: [{ part: 'lang', value: 'fr' }] },
  });
});
