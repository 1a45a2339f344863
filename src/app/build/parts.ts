import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { build, type Plugin } from 'vite';
import { licenses } from './licenses.js';

const FOLDER = 'widget';

/** What `widget.js` fetches when it is first wanted, and the module that each is built from. */
const PARTS = {
  'rules.en': 'src/text/en/rules.ts',
  'learn.en': 'src/text/en/learn.ts',
  'search.en': 'src/lookup/search.ts',
};

/** Builds each part as a classic script named by its content, and tells `widget.js` those names. */
export function parts(site: string): Plugin {
  return {
    name: 'parts',
    async config({ logLevel }) {
      const files: Record<string, string | undefined> = {};
      for (const [name, module] of Object.entries(PARTS)) {
        await build({
          mode: 'part',
          ...(logLevel && { logLevel }),
          plugins: [
            handingOver(module),
            name.startsWith('search') && licenses(`${FOLDER}/${name}.licenses.txt`),
          ],
          build: { lib: { entry: ENTRY, fileName: () => `${FOLDER}/${name}-[hash].js` } },
        });
        const file = readdirSync(join(site, FOLDER)).find((it) => it.startsWith(`${name}-`));
        files[name] = `${FOLDER}/${file}`;
      }
      return { define: { PART_FILES: JSON.stringify(files) } };
    },
  };
}

const ENTRY = 'part.js';

/** The entry of a part: it hands over all that its module exports. */
function handingOver(module: string): Plugin {
  return {
    name: 'handing-over',
    enforce: 'pre',
    resolveId: (source) => (source.endsWith(`/${ENTRY}`) ? `\0${ENTRY}` : null),
    load: (id) =>
      id === `\0${ENTRY}`
        ? `import * as part from '/${module}';
           import { handOver } from '/src/embed/handover.ts';
           handOver(part);`
        : null,
  };
}
