import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { build, type InlineConfig, type Plugin } from 'vite';
import { type Language, LANGUAGES, scriptIn } from '../../text/language.js';
import { licenses } from './licenses.js';

const FOLDER = 'widget';
const ENTRY = 'handed-over.js';

/** After `embed.js`, builds the classic scripts that it fetches in each language. */
export function scripts(site: string): Plugin {
  return {
    name: 'scripts',
    async closeBundle() {
      for (const language of LANGUAGES) await buildParts(language);
      const parts = readdirSync(join(site, FOLDER)).filter((file) => file.endsWith('.js'));
      const files = parts.map((file) => [file.split('-')[0], `${FOLDER}/${file}`]);
      for (const language of LANGUAGES) {
        await buildPicture(language);
        await buildWidget(language, Object.fromEntries(files));
      }
    },
  };
}

async function buildParts(language: Language) {
  const fileOf = (part: string) => `${FOLDER}/${part}.${language}-[hash].js`;
  for (const part of ['core', 'panels', 'rules', 'learn']) {
    await buildScript(fileOf(part), `import * as handed from '/src/text/${language}/${part}.ts';`);
  }
  await buildScript(
    fileOf('search'),
    `import * as handed from '/src/lookup/${language}/search.ts';`,
    {
      plugins: [licenses(`${FOLDER}/search.${language}.licenses.txt`)],
    },
  );
}

function buildPicture(language: Language) {
  return buildScript(
    scriptIn(language, 'picture'),
    `import { showPictureIn } from '/src/embed/picture.ts';
     import { pictureWords } from '/src/text/${language}/picture.ts';
     const handed = showPictureIn(pictureWords);`,
  );
}

function buildWidget(language: Language, partFiles: Record<string, string>) {
  return buildScript(
    scriptIn(language, 'widget'),
    `import { mountWithWords } from '/src/embed/classic-mount.ts';
     import * as core from '/src/text/${language}/core.ts';
     import * as panels from '/src/text/${language}/panels.ts';
     const handed = mountWithWords({ core, panels });`,
    {
      plugins: [licenses('widget.licenses.txt')],
      define: { PART_FILES: JSON.stringify(partFiles) },
    },
  );
}

/** Builds a classic script that hands over what its source calls `handed`. */
function buildScript(file: string, source: string, { plugins, define = {} }: InlineConfig = {}) {
  const entry: Plugin = {
    name: 'entry',
    enforce: 'pre',
    resolveId: (id) => (id.endsWith(`/${ENTRY}`) ? `\0${ENTRY}` : null),
    load: (id) =>
      id === `\0${ENTRY}`
        ? `import { handOver } from '/src/embed/handover.ts'; ${source} handOver(handed);`
        : null,
  };
  return build({
    mode: 'script',
    logLevel: 'warn',
    plugins: [entry, plugins],
    define,
    build: { lib: { entry: ENTRY, fileName: () => file } },
  });
}
