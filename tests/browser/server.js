import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';

export const SITE_DIR =
  process.env.SITE_DIR ?? fileURLToPath(new URL('../../dist/site', import.meta.url));

const FOLDER = '/any/folder/';
const TYPES = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.webmanifest': 'application/manifest+json',
};

/**
 * A plain static host on loopback, with no CORS headers, that keeps `dir` in a folder below its root.
 * `pages` maps further paths to their text, and can be changed while it runs.
 * `charset` is claimed for every file, whatever its bytes are. `level` is gzip's.
 */
export async function serve(dir = SITE_DIR, { pages = {}, headers = {}, charset, level = 0 } = {}) {
  const requests = [];
  const server = createServer(async (request, response) => {
    const path = new URL(request.url, 'http://host').pathname.replace(/\/$/, '/index.html');
    requests.push(path);
    const file = path.startsWith(FOLDER) ? join(dir, path.slice(FOLDER.length)) : '';
    const body = pages[path] ?? (await readFile(file).catch(() => null));
    if (body === null) return response.writeHead(404).end();
    const usual = TYPES[extname(path)] ?? 'text/plain';
    const type = charset ? `${usual.split(';')[0]}; charset=${charset}` : usual;
    return response
      .writeHead(200, { 'content-type': type, 'content-encoding': 'gzip', ...headers })
      .end(gzipSync(body, { level }));
  });
  const listen = (at) => new Promise((listening) => server.listen(at, '127.0.0.1', listening));
  await listen(0);
  const { port } = server.address();
  const origin = `http://127.0.0.1:${port}`;

  function stop() {
    server.closeAllConnections();
    return new Promise((closed) => server.close(closed));
  }

  return { origin, url: origin + FOLDER, pages, requests, stop, resume: () => listen(port) };
}
