import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';

const SITE = 'dist/site';
const named = (file, pattern) =>
  [...readFileSync(`${SITE}/${file}`, 'utf8').matchAll(pattern)].map(([, path]) =>
    posix.join(posix.dirname(file), path),
  );

/** These modules, and all that they import at once. */
function withImports(...entries) {
  const files = new Set(entries);
  for (const file of files) {
    for (const it of named(file, /(?:from|import)"(\.[^"]+)"/g)) files.add(it);
  }
  return [...files];
}

const site = withImports(...named('index.html', /"(\.\/[^"]+\.js)"/g));
const mount = withImports('embed.module.js').flatMap((file) =>
  named(file, /import\(`([^`]*mount[^`]*)`/g),
);
const roll = withImports('embed.module.js', ...mount);
if (mount.length !== 1) throw new Error('The chunk that mounts a widget was not found.');

const budget = (name, files, limit) => ({
  name,
  path: files.map((file) => `${SITE}/${file}`),
  limit,
  gzip: true,
});

const chunkNamed = (start) =>
  `embed/${readdirSync(`${SITE}/embed`).find((file) => file.startsWith(start))}`;

export default ['en', 'de', 'it'].flatMap((language) => {
  const words = chunkNamed(`words-${language}`);
  const script = (name) => (language === 'en' ? `${name}.js` : `${name}.${language}.js`);
  const frame = ['frame.html', 'frame.css', 'frame.js'];
  return [
    budget(`Site, before the first verdict (${language})`, withImports(...site, words), '125 kB'),
    budget(`A roll drawn (${language})`, ['embed.js', script('picture')], '7 kB'),
    budget(`A roll through modules (${language})`, withImports(...roll, words), '125 kB'),
    budget(
      `A roll in the iframe (${language})`,
      [...frame, ...withImports(...roll, words)],
      '130 kB',
    ),
    budget(`The first tap on a drawn roll (${language})`, [script('widget')], '250 kB'),
  ];
});
