import assert from 'node:assert';
import { compileFunction } from 'node:vm';
import { expect, test } from 'vitest';
import { RULING_IDS } from '../../src/rulebook/rulebook.js';
import { BOX_IDS } from '../../src/rules/edition.js';
import { VARIANT_IDS } from '../../src/rules/variant.js';
import { MISCONCEPTION_IDS } from '../../src/tutor/misconception.js';
import { examplesIn, readPage, withAssertions } from './examples.js';
import * as element from '../../src/embed/entries/element.js';
import * as react from '../../src/embed/entries/react.js';
import * as api from '../../src/index.js';

/** The names in the first column of the table under a heading. */
function tableUnder(heading) {
  const section = readPage('api')
    .split(/^## /m)
    .find((it) => it.startsWith(`${heading}\n`));
  const rows = section.slice(section.indexOf('\n| ---'));
  return new Set(rows.match(/(?<=^\| `)[^`]+/gm));
}

test.each(examplesIn('api', 'js'))('the example under $heading is true', ({ code }) => {
  const body = withAssertions(code).replace(/^import (.*) from .*$/m, 'const $1 = api;');
  expect(body).toContain('assert.');
  expect(body).not.toContain('// =>');
  compileFunction(body, ['api', 'assert'])(api, assert);
});

test.each(
  Object.entries({
    export: [api, react, element].flatMap(Object.keys),
    'field of a roll': Object.keys(api.resolveRoll({ attacker: [1], defender: [1] })).slice(1),
    variant: VARIANT_IDS,
    box: BOX_IDS,
    misconception: MISCONCEPTION_IDS,
    ruling: RULING_IDS,
  }),
)('the page names every %s', (_, names) => {
  const page = readPage('api');
  expect(names).not.toEqual([]);
  expect(names.filter((name) => !new RegExp(`[\`<]${name}[\`<>]`).test(page))).toEqual([]);
});

test('the page lists the violations that bad input gets', () => {
  const refusals = [
    api.resolveRoll({ attacker: [7], defender: [], variant: 'chess' }),
    api.rollOdds({ attacker: 4, defender: 1.5 }),
    api.battleOdds({ attacker: 1, defender: 10_001 }),
    api.battleOdds({ attacker: 5, defender: 0, stopAt: 0 }),
    api.routeOdds({ attacker: 5, defenders: [] }),
    api.routeOdds({ attacker: 5, defenders: Array(42).fill(1) }),
  ];
  const codes = refusals.flatMap(({ violations }) => violations.map(({ code }) => code));
  expect(tableUnder('Violations')).toEqual(new Set(codes));
});

test('the page lists the kinds of reading that typed text gets', () => {
  const texts = ['6 4 vs 5', '10 vs 7', '20 vs 5 then 3', '2 dice each', 'tie', '6'.repeat(501)];
  expect(tableUnder('`lookUp`')).toEqual(new Set(texts.map((text) => api.lookUp(text)[0].kind)));
});
