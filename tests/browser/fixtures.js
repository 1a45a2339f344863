import AxeBuilder from '@axe-core/playwright';
import { test as base, expect } from '@playwright/test';
import { serve } from './server.js';

export { expect };

/** Runs in the page: a fake clock for taps, on which each comes a second after the last, unless it is half of a double tap. */
export function spaceTaps() {
  let ahead = 0;
  addEventListener(
    'click',
    (event) => {
      if (event.detail < 2) ahead += 1000;
      Object.defineProperty(event, 'timeStamp', { value: event.timeStamp + ahead });
    },
    { capture: true },
  );
}

export const test = base.extend({
  context: async ({ context }, provide) => {
    await context.addInitScript(spaceTaps);
    await provide(context);
  },
  /** The built site on its own origin, so that no storage or service worker outlives a test. */
  site: async ({ page }, provide) => {
    const errors = [];
    page.on('pageerror', (error) => errors.push(error.message));
    const site = await serve();
    await provide(site);
    await site.stop();
    expect(errors).toEqual([]);
  },
});

export const button = (scope, name) =>
  scope.getByRole('button', { name, exact: typeof name === 'string' });
export const link = (scope, name) =>
  scope.getByRole('link', { name, exact: typeof name === 'string' });
export const control = (scope, name) => button(scope, name).or(link(scope, name));
export const callout = (scope) => scope.getByRole('note', { name: 'Common mistake' });
export const caption = (scope) => scope.locator('.caption').first();
export const verdict = (scope) => scope.getByRole('status', { name: 'Verdict' });

export async function tapDice(scope, attacker, defender) {
  for (const face of attacker) await button(scope, `Add attacker die ${face}`).click();
  for (const face of defender) await button(scope, `Add defender die ${face}`).click();
}

export async function changeDie(scope, side, from, to) {
  await button(scope, new RegExp(`^${side} die ${from}`, 'i')).click();
  await button(scope, `Change ${side} die to ${to}`).click();
}

/** Presses each button or link in turn. */
export async function press(scope, ...names) {
  for (const name of names) await control(scope, name).click();
}

/** Twice on one spot, whatever comes to lie there. */
export async function doubleTap(page, target) {
  const { x, y, width, height } = await target.boundingBox();
  await page.mouse.dblclick(x + width * 0.7, y + height * 0.7);
}

/** Waits until nothing has moved for some frames. Springs are played by script, so no API lists them. */
export function atRest(page) {
  return page.locator('.tutor').evaluate(async (tutor) => {
    const look = () => [...tutor.querySelectorAll('[style]')].map((it) => it.style.cssText).join();
    let before;
    while (
      before !== look() ||
      tutor.getAnimations({ subtree: true }).some((it) => it.playState === 'running')
    ) {
      before = look();
      for (let frame = 0; frame < 6; frame++) await new Promise(requestAnimationFrame);
    }
  });
}

/** Runs in the page: what keeps each part from being seen whole, with the page unscrolled. */
function obstaclesTo(parts) {
  scrollTo(0, 0);
  return parts.flatMap((part) => {
    const { left, top, right, bottom } = part.getBoundingClientRect();
    const name = part.getAttribute('aria-label') ?? part.className;
    const beyond = Math.round(Math.max(-left, -top, right - innerWidth, bottom - innerHeight));
    if (beyond > 0) return [`${name} is ${beyond} px off the screen`];
    const isCovered = [top + 2, bottom - 2].some(
      (y) => !part.contains(document.elementFromPoint((left + right) / 2, y)),
    );
    return isCovered ? [`${name} is covered or clipped`] : [];
  });
}

export async function expectInView(...parts) {
  for (const part of parts) await expect(part.first()).toBeVisible();
  const all = parts.reduce((one, other) => one.or(other));
  await expect.poll(() => all.evaluateAll(obstaclesTo)).toEqual([]);
}

export async function axeViolations(page) {
  const { violations } = await new AxeBuilder({ page })
    // Otherwise it opens a second page for each check, which only frames of another origin need.
    .setLegacyMode()
    .withTags(['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa', 'best-practice'])
    .analyze();
  return violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.html).join(' ')}`);
}
