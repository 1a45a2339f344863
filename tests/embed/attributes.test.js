import { expect, test } from 'vitest';
import { addressFrom } from '../../src/embed/attributes.js';
import { siteFrom } from '../../src/embed/opening.js';
import { plainAnswer } from '../../src/embed/plain-answer.js';
import { propsAsAttributes } from '../../src/embed/RiskTutor.js';
import { english } from '../../src/text/en/all.js';

test.each([
  [{}, '', null],
  [{ variant: 'zombies', theme: 'dark', view: '', rule: '' }, '', null],
  [{ rule: 'ties' }, 'rules', 'ties'],
  [{ lesson: 'ties' }, 'learn', 'ties'],
  [{ attacker: '6' }, 'roll', null],
  [{ q: 'ties' }, 'ask', null],
  [{ view: 'battle', attacker: '10', rule: 'ties' }, 'battle', null],
  [{ view: 'learn', rule: 'pairing', lesson: 'ties' }, 'learn', 'ties'],
  [{ view: 'constructor' }, 'constructor', null],
])('%j opens %j at %j', (attributes, view, subject) => {
  const address = addressFrom(attributes);
  expect(address).toMatchObject({ view, subject });
});

test.each([
  ['https://tutor.example/risk/#/rules', 'https://tutor.example/risk/'],
  ['/risk/', 'https://host.example/risk/'],
  ['../risk/', 'https://host.example/risk/'],
  ['tutor.example', null],
  ['mailto:someone@tutor.example', null],
  ['javascript:void 0', null],
  ['https://', null],
  ['', null],
])('the site %j is %j', (attribute, site) => {
  expect(siteFrom(attribute, 'https://host.example/faq/page.html')).toBe(site);
});

test.each([
  [
    { attacker: [6, -4], defender: '6-2' },
    { attacker: '6,-4', defender: '6-2' },
  ],
  [
    { attacker: 0, stopAt: 3, rule: null },
    { attacker: '0', 'stop-at': '3' },
  ],
  [{ armies: { attacker: 5, defender: 3 } }, { armies: '5-3' }],
  [{ armies: { defender: 3 } }, { armies: '-3' }],
  [{ armies: [5, 3] }, { armies: '5-3' }],
  [{ options: ['card-reroll', 'commander'] }, { options: 'card-reroll,commander' }],
])('the props %j are the attributes %j', (props, attributes) => {
  expect(propsAsAttributes(props)).toEqual(attributes);
});

test.each([
  [{ rule: 'ties' }, 'Who wins a tie? Ties go to the defender'],
  [{ rule: 'ties', variant: 'zombies' }, 'Ties go to the attacker'],
  [{ attacker: '6-5', defender: '4-3' }, 'Defender loses 2 armies.'],
  [{ view: 'battle', attacker: '10', defender: '7' }, '72.6%'],
  [{ view: 'battle', attacker: '3', defender: '7', 'stop-at': '3' }, 'is 0%'],
  [{ lesson: 'ties' }, 'Ties. Ties go to the defender.'],
  [{ rule: 'ties', variant: 'zombies' }, 'Special battle: Zombies (app)'],
  [{ view: 'battle', attacker: '14', defender: '3-2-4' }, '76.2%'],
  [{ attacker: '7' }, 'the best dice are compared in pairs'],
  [{}, 'Ties go to the defender.'],
])('as plain text, %j says %j', (attributes, words) => {
  expect(plainAnswer(attributes, english).text).toContain(words);
});
