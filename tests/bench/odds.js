import { mkdtempSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { build } from 'vite';
import { plainBattle } from '../odds/plain-table.js';
import { EVERY_VARIANT } from '../rules/by-the-book.js';

const LEAST_SPEEDUP = 10;
const LEAST_ROUTE_SPEEDUP = 2;
const WARM_UPS = 20;
const RUNS = 31;

/** Built rather than run through Vite's module runner, whose import getters slow hot loops. */
async function loadBuilt(...names) {
  const outDir = mkdtempSync(join(tmpdir(), 'risk-odds-'));
  const sourceOf = (name) => fileURLToPath(new URL(`../../src/odds/${name}.ts`, import.meta.url));
  try {
    await build({
      configFile: false,
      publicDir: false,
      logLevel: 'warn',
      build: {
        outDir,
        emptyOutDir: false,
        lib: { entry: names.map(sourceOf), formats: ['es'] },
        rolldownOptions: { output: { entryFileNames: '[name].mjs', chunkFileNames: '[hash].mjs' } },
      },
    });
    const urls = names.map((name) => pathToFileURL(join(outDir, `${name}.mjs`)).href);
    return Object.assign({}, ...(await Promise.all(urls.map((url) => import(url)))));
  } finally {
    rmSync(outDir, { recursive: true });
  }
}

function timeOf(work) {
  const start = performance.now();
  work();
  return performance.now() - start;
}

/** The median time of each job. They take turns, so that a busy machine slows them alike. */
function medians(...jobs) {
  const rounds = Array.from({ length: WARM_UPS + RUNS }, () => jobs.map(timeOf)).slice(WARM_UPS);
  return jobs.map((_, job) => rounds.map((round) => round[job]).sort((a, b) => a - b)[RUNS >> 1]);
}

const ms = (time) => `${time.toFixed(2)} ms`;

const { battleOdds, routeOdds, armiesNeeded, armiesForRoute } = await loadBuilt(
  'battle-odds',
  'route-odds',
  'armies-needed',
);
const needed = (chance, variant) => armiesNeeded({ defender: 10_000, chance, stopAt: 1, variant });
const largest = (variant) => battleOdds({ attacker: 10_000, defender: 10_000, variant });
const wholeScreen = (variant) => [
  largest(variant),
  ...[0.5, 0.8, 0.95].map((chance) => needed(chance, variant)),
];

console.log(`${cpus()[0].model}, Node ${process.version}, median of ${RUNS} runs\n`);
const cold = timeOf(() => wholeScreen('classic'));

const battle = { attacker: 1000, defender: 1000 };
const error = Math.abs(battleOdds(battle).win - plainBattle(battle).win);
const [plain, fast] = medians(
  () => plainBattle(battle),
  () => battleOdds(battle),
);
console.log('1,000 against 1,000');
console.log(`  plain table  ${ms(plain)}`);
console.log(`  battleOdds   ${ms(fast)}, ${(plain / fast).toFixed(1)} times as fast`);
console.log(`  their chances of capture differ by ${error.toExponential(1)}\n`);

const route = { attacker: 2000, defenders: Array(10).fill(150) };
const [tables, carried, forRoute] = medians(
  () => route.defenders.map((defender) => plainBattle({ attacker: route.attacker, defender })),
  () => routeOdds(route),
  () => armiesForRoute({ ...route, chance: 0.8, stopAt: 1, variant: 'classic' }),
);
console.log('2,000 against ten territories of 150');
console.log(`  ten plain tables  ${ms(tables)}`);
console.log(`  routeOdds         ${ms(carried)}, ${(tables / carried).toFixed(1)} times as fast`);
console.log(`  armies for 80%    ${ms(forRoute)}\n`);

console.log('10,000 against 10,000');
console.table(
  Object.fromEntries(
    EVERY_VARIANT.map((variant) => {
      const [odds, one, all] = medians(
        () => largest(variant),
        () => needed(0.8, variant),
        () => wholeScreen(variant),
      ).map(ms);
      return [variant, { battleOdds: odds, armiesNeeded: one, 'odds, 50, 80 and 95%': all }];
    }),
  ),
);
console.log(`The last column's very first call, in classic, took ${ms(cold)}.`);

if (!(error <= 1e-9 && plain / fast >= LEAST_SPEEDUP)) {
  console.error(`battleOdds must be within 1e-9 and at least ${LEAST_SPEEDUP} times as fast.`);
  process.exitCode = 1;
}
if (tables / carried < LEAST_ROUTE_SPEEDUP) {
  console.error(`routeOdds must be at least ${LEAST_ROUTE_SPEEDUP} times as fast.`);
  process.exitCode = 1;
}
