import { readFileSync } from 'node:fs';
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

export default [
  budget('Site, before the first verdict', site, '125 kB'),
  budget('A roll drawn', ['embed.js', 'picture.js'], '7 kB'),
  budget('A roll through modules', roll, '125 kB'),
  budget('A roll in the iframe', ['frame.html', 'frame.css', 'frame.js', ...roll], '130 kB'),
  budget('The first tap on a drawn roll', ['widget.js'], '250 kB'),
];
