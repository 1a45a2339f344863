import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

function onPath(...names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names
    .flatMap((name) => folders.map((folder) => join(folder, name)))
    .find((file) => existsSync(file));
}

/** Named by a variable, else found on PATH, else Playwright's own. */
export const chromiumOptions = {
  executablePath: process.env.CHROMIUM ?? onPath('chromium', 'chromium-browser', 'google-chrome'),
  args: ['--disable-background-networking', '--disable-component-update'],
};

export const firefoxOptions = {
  executablePath: process.env.FIREFOX ?? onPath('firefox-esr', 'firefox'),
};
