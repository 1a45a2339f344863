import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { build, type LogLevel, type Plugin, type PluginOption } from 'vite';
import { LANGUAGES } from '../../text/language.js';
import { licenses } from './licenses.js';

const FOLDER = 'widget';
const ENTRY = 'part.js';

/**
 * Builds the classic scripts of each language: its drawn picture, and the parts that `widget.js` fetches.
 * A part is named by its content, and `widget.js` is told those names.
 */
export function parts(site: string): Plugin {
  return {
    name: 'parts',
    async config({ logLevel = 'info' }) {
      for (const language of LANGUAGES) {
        const words = `/src/text/${language}`;
        await buildScript(
          language === 'en' ? 'picture.js' : `picture.${language}.js`,
          `import { showPictureIn } from '/src/embed/picture.ts';
           import { pictureWords } from '${words}/picture.ts';
           const part = showPictureIn(pictureWords);`,
          logLevel,
        );
        const modules = {
          ...(language !== 'en' && { core: `${words}/core.ts` }),
          rules: `${words}/rules.ts`,
          learn: `${words}/learn.ts`,
          search: `/src/lookup/${language}/search.ts`,
        };
        for (const [part, module] of Object.entries(modules)) {
          const name = `${FOLDER}/${part}.${language}`;
          const notices = part === 'search' && licenses(`${name}.licenses.txt`);
          await buildScript(
            `${name}-[hash].js`,
            `import * as part from '${module}';`,
            logLevel,
            notices,
          );
        }
      }
      const scripts = readdirSync(join(site, FOLDER)).filter((file) => file.endsWith('.js'));
      const files = scripts.map((file) => [file.split('-')[0], `${FOLDER}/${file}`]);
      return { define: { PART_FILES: JSON.stringify(Object.fromEntries(files)) } };
    },
  };
}

/** Builds a classic script that hands over the `part` which its source defines. */
function buildScript(file: string, source: string, logLevel: LogLevel, more?: PluginOption) {
  const entry: Plugin = {
    name: 'entry',
    enforce: 'pre',
    resolveId: (id) => (id.endsWith(`/${ENTRY}`) ? `\0${ENTRY}` : null),
    load: (id) =>
      id === `\0${ENTRY}`
        ? `import { handOver } from '/src/embed/handover.ts'; ${source} handOver(part);`
        : null,
  };
  return build({
    mode: 'part',
    logLevel,
    plugins: [entry, more],
    build: { lib: { entry: ENTRY, fileName: () => file } },
  });
}

/** A tag such as ".de" for a chunk that English does not need. By it the service worker leaves the chunk until it is chosen. */
export function languagesNeeding(moduleIds: readonly string[]): string {
  const others = LANGUAGES.filter((language) => language !== 'en');
  const holds = (pattern: string) => moduleIds.some((id) => new RegExp(pattern).test(id));
  const needing = holds('/minisearch/')
    ? others
    : others.filter((language) => holds(`/src/(text|lookup)/${language}/`));
  return needing.map((language) => `.${language}`).join('');
}
