import { readFile } from 'node:fs/promises';
import type { Plugin } from 'vite';

/** Keeps the bundled packages' own notices, and points from each script to their full texts. */
export function licenses(fileName: string): Plugin {
  return {
    name: 'licenses',
    config: () => ({
      build: {
        license: { fileName },
        rolldownOptions: {
          output: {
            comments: { legal: true, annotation: false, jsdoc: false },
            postBanner: ({ isEntry, moduleIds }) =>
              isEntry || moduleIds.some((id) => id.includes('node_modules'))
                ? `/*! Risk Dice Tutor, MIT license. Bundled packages: ${fileName} */`
                : '',
          },
        },
      },
    }),
  };
}

/** Emits Workbox's license. The service worker is bundled apart, so `licenses` misses it. */
export function workboxLicense(): Plugin {
  return {
    name: 'workbox-license',
    async generateBundle() {
      const license = await readFile('node_modules/workbox-core/LICENSE', 'utf8');
      const source = `sw.js bundles Workbox.\n\n${license}`;
      this.emitFile({ type: 'asset', fileName: 'sw.licenses.txt', source });
    },
  };
}
