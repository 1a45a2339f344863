// Usage: node tests/bench/lookup.js [--misses] [case files…]
import { readFileSync, readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { parseArgs } from 'node:util';
import { runnerImport } from 'vite';
import { score } from '../lookup/score.js';

const CASES = join(import.meta.dirname, '../cases');

const { values: flags, positionals } = parseArgs({
  options: { misses: { type: 'boolean' } },
  allowPositionals: true,
});
const files = positionals.length > 0 ? positionals : heldOutFiles();
if (files.length === 0) {
  console.error('There is no tests/cases/held-out-*.json. Name the case files to score.');
  process.exit(1);
}

const { grammar } = await load(join(CASES, '../../src/app/build/grammar.ts'));
const { lookUpIn } = await load(join(CASES, '../lookup/look-up-in.js'), [grammar()]);
const lookUp = (text, { lang, variant }) => lookUpIn(lang, text, variant);
const { scoreTyped } = await load(join(CASES, '../lookup/score-typed.js'), [grammar()]);
const { scorePoints } = await load(join(CASES, '../lookup/score-points.js'), [grammar()]);
for (const file of files) {
  console.log(basename(file));
  const cases = JSON.parse(readFileSync(file, 'utf8'));
  if (cases[0].leads) printPoints(cases);
  if (cases.some(({ accept }) => !accept)) {
    const typed = cases.filter(({ includes }) => !includes);
    for (const voice of new Set(typed.map((it) => it.voice))) {
      printTyped(
        voice,
        typed.filter((it) => it.voice === voice),
      );
    }
    continue;
  }
  const voices = [...new Set(cases.flatMap(({ voice }) => voice ?? []))].map((voice) => [
    voice,
    score(
      cases.filter((it) => it.voice === voice),
      lookUp,
    ),
  ]);
  for (const [name, { total, share, misses }] of Object.entries(score(cases, lookUp))) {
    if (total === 0) continue;
    console.log(`  ${name}: ${percent(share)} (${Math.round(share * total)} of ${total})`);
    const byVoice = voices
      .filter(([, figures]) => figures[name].total > 0)
      .map(([voice, figures]) => `${voice} ${percent(figures[name].share)}`);
    if (byVoice.length > 0) console.log(`    ${byVoice.join(', ')}`);
    if (flags.misses) misses.forEach(printMiss);
  }
}

async function load(path, plugins = []) {
  return (await runnerImport(path, { plugins })).module;
}

function printTyped(voice = 'all', typed) {
  const { right, wrong, asked, fights, unoffered } = scoreTyped(typed);
  const share = (texts) => percent(texts.length / typed.length);
  const offered = fights.length > 0 ? percent(1 - unoffered.length / fights.length) : 'no';
  console.log(
    `  ${voice}, ${typed.length} texts: ${share(right)} right, ${share(wrong)} wrong, ${share(asked)} asked about; ${offered} fights offered`,
  );
  if (!flags.misses) return;
  for (const [outcome, texts] of Object.entries({ wrong, asked, unoffered })) {
    for (const { text, got } of texts) {
      console.log(`    ${outcome}: ${JSON.stringify({ text, got })}`);
    }
  }
}

function printPoints(cases) {
  const { stated, other, asked } = scorePoints(cases);
  const share = (some) => percent(some.length / cases.length);
  console.log(
    `  the lead states the case: ${share(stated)}; another lead: ${share(other)}; asked about: ${share(asked)}`,
  );
  if (!flags.misses) return;
  for (const { text, lead, says } of other) {
    console.log(`    ${text}  led by ${lead}, for: ${says}`);
  }
}

function percent(share) {
  return `${(100 * share).toFixed(1)}%`;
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

function describe({ kind, id, attacker, defender, closest }) {
  if (id) return closest ? `${id}?` : id;
  return `${kind} ${[attacker, defender].map((side) => [side].flat().join('-')).join(' v ')}`;
}
