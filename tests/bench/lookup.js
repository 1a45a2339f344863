// Usage: node tests/bench/lookup.js [--misses] [case files…]
import { readFileSync, readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { parseArgs } from 'node:util';
import { runnerImport } from 'vite';
import { score } from '../lookup/score.js';

const CASES = join(import.meta.dirname, '../cases');
const SOURCE = join(import.meta.dirname, '../../src/lookup/look-up.ts');

const { values: flags, positionals } = parseArgs({
  options: { misses: { type: 'boolean' } },
  allowPositionals: true,
});
const files = positionals.length > 0 ? positionals : heldOutFiles();
if (files.length === 0) {
  console.error('There is no tests/cases/held-out-*.json. Name the case files to score.');
  process.exit(1);
}

const { lookUp } = (await runnerImport(SOURCE)).module;
for (const file of files) {
  console.log(basename(file));
  const figures = score(JSON.parse(readFileSync(file, 'utf8')), lookUp);
  for (const [name, { total, share, misses }] of Object.entries(figures)) {
    if (total === 0) continue;
    console.log(`  ${name}: ${(100 * share).toFixed(1)}% (${total - misses.length} of ${total})`);
    if (flags.misses) misses.forEach(printMiss);
  }
}

function heldOutFiles() {
  return readdirSync(CASES)
    .filter((name) => /^held-out-.*\.json$/.test(name))
    .map((name) => join(CASES, name));
}

function printMiss({ text, accept, first, includes = [first], readings }) {
  const wanted = accept ?? includes.map(describe);
  const got = readings.map(describe);
  console.log(
    `    ${JSON.stringify(text)}  wanted [${wanted.join(', ')}]  got [${got.join(', ')}]`,
  );
}

function describe({ kind, id, attacker, defender }) {
  return id ?? `${kind} ${[attacker, defender].map((side) => [side].flat().join('-')).join(' v ')}`;
}
