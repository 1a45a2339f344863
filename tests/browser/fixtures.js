import AxeBuilder from '@axe-core/playwright';
import { test as base, expect } from '@playwright/test';
import { serve } from './server.js';

export { expect };

export const test = base.extend({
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
export const verdict = (scope) => scope.getByRole('status', { name: 'Verdict' });

export async function tapDice(scope, attacker, defender) {
  for (const face of attacker) await button(scope, `Add attacker die ${face}`).click();
  for (const face of defender) await button(scope, `Add defender die ${face}`).click();
}

export async function axeViolations(page) {
  const { violations } = await new AxeBuilder({ page })
    .withTags(['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa', 'best-practice'])
    .analyze();
  return violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.html).join(' ')}`);
}
