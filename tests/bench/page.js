// How the built site feels on a slow phone: Lighthouse, a tap, and typing the largest battle.
import { cpus } from 'node:os';
import { createServer } from 'node:net';
import lighthouse from 'lighthouse';
import { chromium } from 'playwright-core';
import { chromiumOptions } from '../browser/browsers.js';
import { serve } from '../browser/server.js';

const RUNS = 9;
/** A slowed tap varies by a factor of two from one page to the next. */
const TAP_RUNS = 21;
const CPU_SLOWDOWN = 4;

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
const spread = (times) =>
  `median ${median(times).toFixed(0)} ms, worst ${Math.max(...times).toFixed(0)} ms`;

async function freePort() {
  const probe = createServer();
  await new Promise((listening) => probe.listen(0, '127.0.0.1', listening));
  const { port } = probe.address();
  await new Promise((closed) => probe.close(closed));
  return port;
}

async function repeat(measure, runs = RUNS) {
  const results = [];
  for (let run = 0; run < runs; run++) results.push(await measure());
  return results;
}

async function openPage(hash, slowdown) {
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
async function tapToVerdict({ hash, taps }) {
  const page = await openPage(hash, CPU_SLOWDOWN);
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

async function typeLargestBattle() {
  const page = await openPage('#/battle?attacker=&defender=', 1);
  const slowest = await slowestPaintDuring(page, async () => {
    for (const side of ['Attacker', 'Defender']) {
      await page.getByLabel(`${side}’s armies`).pressSequentially('10000', { delay: 60 });
    }
  });
  await page.close();
  return slowest;
}

async function typeLongestRoute() {
  const page = await openPage(`#/battle?attacker=&defender=${Array(10).fill(200).join('-')}`, 1);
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

const site = await serve();
const port = await freePort();
const browser = await chromium.launch({
  ...chromiumOptions,
  args: [...chromiumOptions.args, `--remote-debugging-port=${port}`],
});

try {
  console.log(`${cpus()[0].model}, ${cpus().length} cores, Chromium ${browser.version()}`);
  const reports = await repeat(
    async () =>
      (await lighthouse(site.url, { port, hostname: '127.0.0.1', logLevel: 'error' })).lhr,
  );
  for (const category of Object.keys(reports[0].categories)) {
    console.log(
      `Lighthouse ${category}: median ${median(reports.map((it) => Math.round(it.categories[category].score * 100)))}`,
    );
  }
  console.log(
    `Layout shift: worst ${Math.max(...reports.map((it) => it.audits['cumulative-layout-shift'].numericValue)).toFixed(3)}`,
  );
  for (const [name, verdict] of Object.entries(VERDICTS)) {
    const times = await repeat(() => tapToVerdict(verdict), TAP_RUNS);
    console.log(
      `Tap to painted verdict in ${name}, CPU slowed ${CPU_SLOWDOWN} times: ${spread(times)}`,
    );
  }
  console.log(
    `Longest wait while typing 10,000 against 10,000: ${spread(await repeat(typeLargestBattle))}`,
  );
  console.log(
    `The same for a route of 2,000 against ten of 200: ${spread(await repeat(typeLongestRoute))}`,
  );
} finally {
  await browser.close();
  await site.stop();
}
