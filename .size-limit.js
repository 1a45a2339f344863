import { readFileSync } from 'node:fs';

/** The page names its entry, and preloads every chunk that the entry imports statically. */
const page = readFileSync('dist/site/index.html', 'utf8');
const firstScripts = [...page.matchAll(/"\.\/([^"]+\.js)"/g)].map(([, file]) => file);

const budget = (name, files, limit) => ({
  name,
  path: files.map((file) => `dist/site/${file}`),
  limit,
  gzip: true,
});

export default [
  budget('Site, before the first verdict', firstScripts, '115 kB'),
  budget('embed.js', ['embed.js'], '3 kB'),
  budget('embed.js with a roll drawn', ['embed.js', 'picture.js'], '6 kB'),
  // It misses its goal of 230 kB (see docs/measurements.md). This only keeps it from growing.
  budget('widget.js', ['widget.js'], '275 kB'),
];
