import { execFileSync } from 'node:child_process';
import {
  copyFileSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { button, expect, press, test, verdict } from '../browser/fixtures.js';
import { serve } from '../browser/server.js';
import { examplesIn, withAssertions } from '../docs/examples.js';

const CHECKOUT = fileURLToPath(new URL('../..', import.meta.url));
const CONSUMER = fileURLToPath(new URL('consumer', import.meta.url));
const INSTALL_MS = 600_000;

function run(cwd, command, ...args) {
  try {
    return execFileSync(command, args, { cwd, encoding: 'utf8', stdio: 'pipe' });
  } catch (error) {
    throw new Error(`${error.message}\n${error.stdout}`, { cause: error });
  }
}

const tool = (name) => join(CHECKOUT, 'node_modules/.bin', name);

/** Each gives what to pass to `npm install`. The git URL installs the last commit. */
const SOURCES = {
  'npm pack': (folder) => {
    const [{ filename }] = JSON.parse(
      run(CHECKOUT, 'npm', 'pack', '--json', '--pack-destination', folder),
    );
    return join(folder, filename);
  },
  'a git URL': () => `git+${pathToFileURL(CHECKOUT).href}`,
};

for (const [source, specifierIn] of Object.entries(SOURCES)) {
  test.describe(`installed from ${source}`, () => {
    let folder;
    const node = (code) => run(folder, 'node', '--input-type=module', '--eval', code);

    test.beforeAll(() => {
      test.setTimeout(INSTALL_MS);
      folder = mkdtempSync(join(tmpdir(), 'consumer-'));
      writeFileSync(join(folder, 'package.json'), '{ "private": true, "type": "module" }');
      writeFileSync(join(folder, 'example.tsx'), examplesIn('embedding', 'tsx')[0].code);
      copyFileSync(join(CONSUMER, 'index.html'), join(folder, 'index.html'));
      copyFileSync(join(CONSUMER, 'main.tsx.txt'), join(folder, 'main.tsx'));
      const packages = [specifierIn(folder), '@types/react@19', '@types/react-dom@19'];
      run(folder, 'npm', 'install', '--no-audit', '--no-fund', '--prefer-offline', ...packages);
    });

    test.afterAll(() => rmSync(folder, { recursive: true }));

    test('it holds only what users need', () => {
      const files = readdirSync(join(folder, 'node_modules/risk-dice-tutor'), { recursive: true });
      const needed = /^(LICENSE|README\.md|package\.json|dist|dist\/lib[^.]*(\.js|\.d\.ts)?)$/;
      expect(files).toContain('LICENSE');
      expect(files.filter((file) => !needed.test(file))).toEqual([]);
    });

    test('the API examples hold in Node', () => {
      for (const { code } of examplesIn('api', 'js')) {
        node(`import assert from 'node:assert';\n${withAssertions(code)}`);
      }
    });

    // The rest does not depend on how the same files arrived.
    if (source !== 'npm pack') return;

    const renderInNode = (props) =>
      node(`
        import { createElement } from 'react';
        import { renderToString } from 'react-dom/server';
        import 'risk-dice-tutor/element';
        import { RiskTutor } from 'risk-dice-tutor/react';
        console.log(renderToString(createElement(RiskTutor, ${JSON.stringify(props)})));`).trim();

    test('the other entries import in Node, and the component renders there', () => {
      expect(renderInNode({ rule: 'ties' })).toContain('Ties go to the defender');
    });

    test('a nodenext consumer type-checks', () => {
      const flags = '--noEmit --strict --module nodenext --jsx react-jsx'.split(' ');
      expect(run(folder, tool('tsc'), ...flags, 'main.tsx')).toBe('');
    });

    test('the element and the component work in a browser, hydrated and through being hidden', async ({
      page,
    }) => {
      run(folder, tool('vite'), 'build', '--base', './');
      const site = await serve(join(folder, 'dist'));
      const errors = [];
      page.on('pageerror', (error) => errors.push(error.message));
      await page.goto(site.url);
      await expect(verdict(page)).toHaveText([
        'Defender loses 2 armies.',
        'Attacker loses 1 army. Defender loses 1 army.',
      ]);
      const app = page.locator('#app');
      await press(app, 'Next roll', 'Add attacker die 2');
      await expect(page.getByText(/^Clicks/)).toHaveText('Clicks: 2');
      for (const hider of ['Activity', 'Suspense']) {
        await press(app, hider);
        await expect(button(app, 'Undo')).toBeHidden();
        await press(app, 'Show');
        await expect(button(app, /^Attacker die 2/)).toBeVisible();
      }
      expect(errors).toEqual([]);
      await site.stop();
    });

    test('the component renders German in Node, and a browser hydrates that', async ({ page }) => {
      const answer = 'Bei Gleichstand gewinnt der Verteidiger, also verliert der Angreifer';
      run(folder, tool('vite'), 'build', '--base', './');
      let html = readFileSync(join(folder, 'dist/index.html'), 'utf8');
      for (const [id, loading] of [['german'], ['german-until-tapped', 'tap']]) {
        const rendered = renderInNode({ lang: 'de', rule: 'ties', loading });
        expect(rendered).toContain(answer);
        html = html.replace(`<div id="${id}">`, (tag) => tag + rendered);
      }
      const site = await serve(join(folder, 'dist'), { pages: { '/any/folder/index.html': html } });
      const errors = [];
      page.on('pageerror', (error) => errors.push(error.message));
      await page.goto(site.url);

      // This one keeps the server's words until it is tapped, so they must match the browser's.
      const waiting = page.locator('#german-until-tapped');
      await expect(button(waiting, 'Hier probieren')).toBeVisible();
      await page.waitForLoadState('networkidle');
      await expect(waiting.getByText(answer)).toBeVisible();
      await press(waiting, 'Hier probieren');
      for (const widget of [page.locator('#german'), waiting]) {
        await expect(widget.locator('.tutor')).toHaveAttribute('lang', 'de');
        await expect(widget.locator('.ruling-answer')).toContainText(answer);
      }
      expect(errors).toEqual([]);
      await site.stop();
    });

    test('the main entry needs no React', () => {
      for (const name of ['react', 'react-dom']) {
        rmSync(join(folder, 'node_modules', name), { recursive: true });
      }
      expect(node(`console.log(typeof (await import('risk-dice-tutor')).lookUp)`)).toBe(
        'function\n',
      );
    });
  });
}
