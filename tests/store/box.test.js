import { expect, test } from 'vitest';
import { rulesNamedIn } from '../../src/lookup/named-rules.js';
import { editionOf } from '../../src/rules/edition.js';
import { chooseBox, chooseVariant, switchOption } from '../../src/store/settings.js';
import { goTo } from '../../src/store/navigation.js';
import { lacksRules } from '../../src/store/page.js';
import { storeAt } from './drive.js';
import { toTab } from './game/play.js';

const inForce = ({ inView: { rules } }) => [rules.box, rules.variant, ...rules.options];
const italian = () => storeAt().act(chooseBox('risiko'), switchOption('commander', true));

test.each([
  '',
  '#/roll',
  '#/battle',
  '#/rules',
  '#/rules/ties',
  '#/ask?q=8+territories',
  '#/ask?q=3+dice+with+3+armies',
])('“%s” keeps the reader’s own box and options', (link) => {
  expect(inForce(italian().open(link))).toEqual(['risiko', 'risiko', 'commander']);
});

test.each(['#/roll?attacker=6&defender=6', '#/battle?attacker=10&defender=7'])(
  '%s means the same to everyone, and a tab leads back to one’s own box',
  (link) => {
    const tab = italian().open(link);
    expect(inForce(tab)).toEqual([null, 'classic']);
    expect(inForce(tab.act(toTab('rules')))).toEqual(['risiko', 'risiko', 'commander']);
  },
);

test.each([
  ['box=current', ['current', 'classic']],
  ['box=US-1993.', ['us-1993', 'classic']],
  ['box=any', [null, 'classic']],
  ['box=risiko', ['risiko', 'risiko']],
  ['variant=risiko', ['risiko', 'risiko']],
  ['box=germany-2004&variant=zombies', ['germany-2004', 'zombies']],
])('a link with %s is shown by it, and changes no choice', (params, expected) => {
  const tab = storeAt().act(chooseBox('us-1993')).open(`#/rules/ties?${params}`);
  expect(inForce(tab)).toEqual(expected);
  expect(inForce(storeAt(tab.hash))).toEqual(expected);
  expect(tab.state.chosen.box).toBe('us-1993');
});

test.each([
  ['box=risko', 'box'],
  ['variant=constructor', 'variant'],
])('a link with %s has no rules to go by, and they are never state', (params, part) => {
  const tab = italian().open(`#/rules/ties?${params}`);
  expect([lacksRules(tab.state.page), tab.state.page.faults]).toMatchObject([true, [{ part }]]);
  expect(inForce(tab)).toEqual(['risiko', 'risiko', 'commander']);
});

test.each(['box=current&variant=risiko', 'box=risiko&variant=zombies'])(
  'a roll with %s contradicts itself, and is not shown',
  (params) => {
    expect(storeAt(`#/roll?attacker=6&defender=6&${params}`).state.page).toMatchObject({
      view: 'home',
      preview: null,
      faults: [{ part: 'link', value: params }],
    });
  },
);

test('a link’s box goes along to what is read from it, and to no screen of the game', () => {
  const linked = () => italian().open('#/rules?box=current');
  expect(inForce(linked().act(goTo('rules', 'ties'), goTo('learn')))[0]).toBe('current');
  for (const action of [goTo('turn'), goTo('battle'), toTab('rules')]) {
    expect(inForce(linked().act(action))[0]).toBe('risiko');
  }
});

test('a special battle lasts through a change of Risk box, and ends with a box of other dice', () => {
  const tab = storeAt().act(chooseVariant('capital'), chooseBox('current'));
  expect(inForce(tab)).toEqual(['current', 'capital']);
  expect(inForce(tab.act(chooseVariant('risiko')))).toEqual(['risiko', 'risiko']);
  expect(inForce(tab.act(chooseBox(null)).open(''))).toEqual([null, 'classic']);
});

test.each([
  ['how far can I fortify in the 2016 rules', 'current'],
  ['fortifying in the new box', 'current'],
  ['my box is from 2019, can I chain', 'current'],
  ['1993 rulebook fortify', 'us-1993'],
  ['card bonus in the 2003 edition', 'germany-2004'],
  ['8 territories in RisiKo!', 'risiko'],
  ['italian risiko set values', 'risiko'],
  ['how many armies in risiko', undefined],
  ['Risiko rules for fortifying', undefined],
  ['attack with 2016 armies', undefined],
  ['can I start a new game', undefined],
  ['1993 rules or the 2016 rules', undefined],
])('“%s” names %s', (text, box) => {
  expect(rulesNamedIn(text, editionOf(null))?.box).toBe(box);
});
