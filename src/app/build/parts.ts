import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';

/** Holds the further scripts of `widget.js`, each as `<part>-<hash>.js`. They are built first. */
export const PART_FOLDER = 'widget';

/** Tells `widget.js` the file of each of its parts. */
export function partFiles(site: string): Plugin {
  return {
    name: 'part-files',
    config() {
      const scripts = readdirSync(join(site, PART_FOLDER)).filter((file) => file.endsWith('.js'));
      const files = scripts.map((file) => [file.split('-')[0], `${PART_FOLDER}/${file}`]);
      return { define: { PART_FILES: JSON.stringify(Object.fromEntries(files)) } };
    },
  };
}
