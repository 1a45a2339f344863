import { readFile, readdir, rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect } from './fixtures.js';

/** Opens the site, and waits until its service worker has cached it. */
export async function visit(page, url) {
  await page.goto(url);
  await expect
    .poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state), { timeout: 30_000 })
    .toBe('activated');
}

/** What a new build does to a host: every script has a new name, and the old ones are gone. */
export async function deployAnew(folder) {
  const files = await readdir(folder, { recursive: true });
  const hashed = files.filter((file) => /^(assets|embed)\//.test(file));
  const renamed = (text) => text.replaceAll(/[\w.-]+-[\w-]{8}\.(js|css)\b/g, 'new-$&');
  const rewrite = async (file, change) =>
    writeFile(join(folder, file), change(renamed(await readFile(join(folder, file), 'utf8'))));

  for (const file of hashed) {
    await rewrite(file, String);
    await rename(join(folder, file), join(folder, renamed(file)));
  }
  await rewrite('embed.module.js', String);
  await rewrite('index.html', (html) => html.replace('<html', '<html data-version="new"'));
  await rewrite('sw.js', (worker) => worker.replaceAll('"revision":"', '"revision":"new'));
}
