import { expect, test } from 'vitest';
import { rulesNamedIn } from '../../src/lookup/named-rules.js';
import { editionOf } from '../../src/rules/box.js';
import { chooseBox, chooseVariant, switchOption } from '../../src/store/settings.js';
import { knownBox } from '../../src/store/state.js';
import { settledRoll } from '../../src/store/table/entry.js';
import { battleInView } from '../../src/store/table/selectors.js';
import { toTab } from '../../src/store/table/show.js';
import { storeAt } from './drive.js';

const inForce = ({ state }) => [knownBox(state), state.variant, ...state.options];
const italian = () => storeAt().act(chooseBox('risiko'), switchOption('commander', true));
const lossesIn = ({ state }) => settledRoll(battleInView(state).entry, state.variant)?.losses;

test.each(['', '#/roll', '#/battle', '#/rules', '#/rules/ties', '#/ask?q=8+territories'])(
  '“%s” keeps the reader’s own box and options',
  (link) => {
    expect(inForce(italian().open(link))).toEqual(['risiko', 'risiko', 'commander']);
  },
);

test.each(['#/roll?attacker=6&defender=6', '#/battle?attacker=10&defender=7', '#/ask?q=10+vs+7'])(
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
  ['box=risiko', ['risiko', 'risiko']],
  ['variant=risiko', ['risiko', 'risiko']],
  ['box=germany-2004&variant=zombies', ['germany-2004', 'zombies']],
])('a link with %s is shown by it, and changes no choice', (params, expected) => {
  const tab = storeAt().act(chooseBox('us-1993')).open(`#/rules/ties?${params}`);
  expect(inForce(tab)).toEqual(expected);
  expect(inForce(storeAt(tab.hash))).toEqual(expected);
  expect(tab.state.chosen.box).toBe('us-1993');
});

test.each(['box=risko', 'box=current&variant=risiko', 'box=risiko&variant=zombies'])(
  'a roll with %s gets no verdict, after a reload too',
  (params) => {
    const tab = storeAt(`#/roll?attacker=6&defender=6&${params}`);
    expect([lossesIn(tab), lossesIn(storeAt(tab.hash))]).toEqual([undefined, undefined]);
  },
);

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
