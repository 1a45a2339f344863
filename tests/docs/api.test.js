import assert from 'node:assert';
import { readFileSync } from 'node:fs';
import { compileFunction } from 'node:vm';
import { expect, test } from 'vitest';
import { RULING_IDS } from '../../src/rulebook/rulebook.js';
import { VARIANT_IDS } from '../../src/rules/variant.js';
import { MISCONCEPTION_IDS } from '../../src/tutor/misconception.js';
import { examplesIn, readPage, withAssertions } from './examples.js';
import * as api from '../../src/index.js';

const found = (file, pattern) =>
  [...readFileSync(`src/${file}.ts`, 'utf8').matchAll(pattern)].map(([, match]) => match);

const exportsOf = (file) =>
  found(file, /^export (?:type )?\{(.*?)\}/gms).flatMap((names) => names.match(/\b(?!type\b)\w+/g));

test.each(examplesIn('api', 'js'))('the example under $heading is true', ({ code }) => {
  const body = withAssertions(code).replace(/^import (.*) from .*$/m, 'const $1 = api;');
  expect(body).toContain('assert.');
  expect(body).not.toContain('// =>');
  compileFunction(body, ['api', 'assert'])(api, assert);
});

test.each(
  Object.entries({
    export: ['index', 'embed/entries/react', 'embed/entries/element'].flatMap(exportsOf),
    'violation code': found('rules/violation', /code: '(.+?)'/g),
    'kind of reading': found('lookup/reading', /kind: '(.+?)'/g),
    'field of a roll': Object.keys(api.resolveRoll({ attacker: [1], defender: [1] })).slice(1),
    variant: VARIANT_IDS,
    misconception: MISCONCEPTION_IDS,
    ruling: RULING_IDS,
  }),
)('the page names every %s', (_, names) => {
  const page = readPage('api');
  expect(names).not.toEqual([]);
  expect(names.filter((name) => !new RegExp(`[\`<]${name}[\`<>]`).test(page))).toEqual([]);
});
