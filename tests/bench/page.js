// How the built site feels on a slow phone: Lighthouse, a tap, typing the largest battle, and memory.
// Name another build's folder, and it is measured turn about with this one.
import { cpus } from 'node:os';
import { createServer } from 'node:net';
import lighthouse from 'lighthouse';
import { chromium } from 'playwright-core';
import { chromiumOptions } from '../browser/browsers.js';
import { serve, SITE_DIR } from '../browser/server.js';

const RUNS = 9;
/** A slowed tap varies by a factor of two from one page to the next. */
const TAP_RUNS = 21;
const CPU_SLOWDOWN = 4;
const MEMORY_ROLLS = 40;

const dice = (side, ...faces) => faces.map((face) => `Add ${side} die ${face}`);
const VERDICTS = {
  'a roll': { hash: '#/roll', taps: [...dice('attacker', 1, 4, 6), ...dice('defender', 6, 2)] },
  'a battle': {
    hash: '#/battle?attacker=10&defender=7',
    taps: [...dice('attacker', 1, 4, 6), ...dice('defender', 6, 2)],
  },
};

const median = (values) =>
  values.toSorted((one, other) => one - other)[Math.floor(values.length / 2)];
async function freePort() {
  const probe = createServer();
  await new Promise((listening) => probe.listen(0, '127.0.0.1', listening));
  const { port } = probe.address();
  await new Promise((closed) => probe.close(closed));
  return port;
}

/** Each build's results. They take turns, so that a busy spell falls on all alike. */
async function repeat(measure, runs = RUNS) {
  const results = sites.map(() => []);
  for (let run = 0; run < runs; run++) {
    for (const [at, site] of sites.entries()) results[at].push(await measure(site));
  }
  return results;
}

function report(what, results, figureOf = (it) => it) {
  const medians = results.map((each) => median(each.map(figureOf)));
  const others = medians
    .slice(1)
    .map(
      (other, at) =>
        `; ${folders[at + 1]} ${other.toFixed(0)}, ratio ${(medians[0] / other).toFixed(2)}`,
    );
  console.log(`${what}: ${medians[0].toFixed(0)}${others.join('')}`);
}

async function openPage(site, hash, slowdown) {
  const page = await browser.newPage({
    viewport: { width: 390, height: 664 },
    hasTouch: true,
    serviceWorkers: 'block',
  });
  await page.goto(site.url + hash, { waitUntil: 'networkidle' });
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setCPUThrottlingRate', { rate: slowdown });
  return page;
}

/** The browser's own time from each input to the next paint. It reports none under 16 ms. */
async function slowestPaintDuring(page, interact) {
  await page.evaluate(() => {
    window.slowest = 16;
    const keep = (list) =>
      (window.slowest = Math.max(
        window.slowest,
        ...list.getEntries().map((entry) => entry.duration),
      ));
    new PerformanceObserver(keep).observe({ type: 'event', durationThreshold: 16 });
    new PerformanceObserver(keep).observe({ type: 'longtask' });
  });
  await interact();
  await page.waitForTimeout(700);
  return page.evaluate(() => window.slowest);
}

/** Taps each button in turn, and times the last. */
async function tapToVerdict(site, { hash, taps }) {
  const page = await openPage(site, hash, CPU_SLOWDOWN);
  const button = (name) => page.getByRole('button', { name });
  for (const name of taps.slice(0, -1)) await button(name).tap();
  await page.waitForTimeout(500);
  const { x, y } = await button(taps.at(-1)).boundingBox();
  const slowest = await slowestPaintDuring(page, () => page.touchscreen.tap(x + 20, y + 20));
  // A tap that was taken for a slip would time nothing.
  const verdict = await page.getByRole('status', { name: 'Verdict' }).textContent();
  if (!verdict) throw new Error(`The taps at ${hash} gave no verdict.`);
  await page.close();
  return slowest;
}

async function typeLargestBattle(site) {
  const page = await openPage(site, '#/battle/odds?attacker=&defender=', 1);
  const slowest = await slowestPaintDuring(page, async () => {
    for (const side of ['Attacker', 'Defender']) {
      await page.getByLabel(`${side}’s armies`).pressSequentially('10000', { delay: 60 });
    }
  });
  await page.close();
  return slowest;
}

async function typeLongestRoute(site) {
  const page = await openPage(
    site,
    `#/battle/odds?attacker=&defender=${Array(10).fill(200).join('-')}`,
    1,
  );
  const slowest = await slowestPaintDuring(page, async () => {
    for (const [label, typed] of [
      ['Attacker’s armies', '2000'],
      ['Armies on territory 2', '199'],
    ]) {
      await page.getByLabel(label, { exact: true }).selectText();
      await page.keyboard.type(typed, { delay: 60 });
    }
  });
  await page.close();
  return slowest;
}

/** What the page keeps for each roll, once a long battle has been rolled out. */
async function bytesForARoll(site, armies) {
  const page = await openPage(
    site,
    `#/battle?attacker=${armies}&defender=${armies * 2}&stop-at=${armies / 4}`,
    1,
  );
  const session = await page.context().newCDPSession(page);
  const control = (name) => page.getByRole('button', { name }).or(page.getByRole('link', { name }));
  async function heap() {
    await session.send('HeapProfiler.collectGarbage');
    return (await session.send('Runtime.getHeapUsage')).usedSize;
  }
  async function rollOn(rolls) {
    for (let roll = 0; roll < rolls; roll++) {
      await control('Roll for me').dispatchEvent('click');
    }
  }
  if (!(await control(/^Roll (to the end|it out)$/).isVisible())) await control(/^More$/).click();
  await control(/^Roll (to the end|it out)$/).dispatchEvent('click');
  await page.waitForTimeout(500);
  if (await control('Fight on').isVisible()) await control('Fight on').dispatchEvent('click');
  await rollOn(MEMORY_ROLLS);
  const before = await heap();
  await rollOn(MEMORY_ROLLS);
  const bytes = ((await heap()) - before) / MEMORY_ROLLS;
  await page.close();
  return bytes;
}

const folders = [SITE_DIR, ...process.argv.slice(2)];
const sites = await Promise.all(folders.map((folder) => serve(folder, { level: 6 })));
const port = await freePort();
const browser = await chromium.launch({
  ...chromiumOptions,
  args: [...chromiumOptions.args, `--remote-debugging-port=${port}`],
});

try {
  console.log(`${cpus()[0].model}, ${cpus().length} cores, Chromium ${browser.version()}`);
  const reports = await repeat(
    async ({ url }) =>
      (await lighthouse(url, { port, hostname: '127.0.0.1', logLevel: 'error' })).lhr,
  );
  for (const category of Object.keys(reports[0][0].categories)) {
    report(`Lighthouse ${category}`, reports, (it) => it.categories[category].score * 100);
  }
  report('Total blocking time, ms', reports, (it) => it.audits['total-blocking-time'].numericValue);
  const shifts = reports[0].map((it) => it.audits['cumulative-layout-shift'].numericValue);
  console.log(`Layout shift: worst ${Math.max(...shifts).toFixed(3)}`);
  for (const [name, verdict] of Object.entries(VERDICTS)) {
    const times = await repeat((site) => tapToVerdict(site, verdict), TAP_RUNS);
    report(`Tap to painted verdict in ${name}, CPU slowed ${CPU_SLOWDOWN} times, ms`, times);
  }
  report('Longest wait while typing 10,000 against 10,000, ms', await repeat(typeLargestBattle));
  report('The same for a route of 2,000 against ten of 200, ms', await repeat(typeLongestRoute));
  for (const armies of [1000, 5000]) {
    report(
      `Bytes kept for a roll, from ${armies} against ${armies * 2}`,
      await repeat((site) => bytesForARoll(site, armies), 1),
    );
  }
} finally {
  await browser.close();
  await Promise.all(sites.map((site) => site.stop()));
}
