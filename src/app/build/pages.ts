import { readFile } from 'node:fs/promises';
import { renderAsync } from '@resvg/resvg-js';
import { runnerImport, type Plugin } from 'vite';

type Files = Record<string, string>;

/** Fonts from a package, not the system, so that link previews are the same on any machine. */
const font = {
  loadSystemFonts: false,
  fontFiles: ['Sans', 'Serif'].map(
    (name) => `node_modules/dejavu-fonts-ttf/ttf/DejaVu${name}-Bold.ttf`,
  ),
  sansSerifFamily: 'DejaVu Sans',
};

/** Writes the plain pages and their pictures from the rulings. */
export function pages(): Plugin {
  return {
    name: 'pages',
    transformIndexHtml: () => [
      {
        tag: 'meta',
        attrs: {
          property: 'og:image',
          content: `${siteFrom(process.env.SITE_URL) ?? ''}icon-512.png`,
        },
        injectTo: 'head',
      },
    ],
    async generateBundle() {
      const { module } = await runnerImport<{
        staticFiles: (site: string | null) => { texts: Files; previews: Files };
      }>('/src/app/pages/pages.ts', { oxc: { jsx: { development: false } } });
      const { texts, previews } = module.staticFiles(siteFrom(process.env.SITE_URL));
      const emit = (fileName: string, source: string | Uint8Array) =>
        this.emitFile({ type: 'asset', fileName, source });

      emit('faq.css', await readFile('src/app/pages/pages.css'));
      // A byte order mark outranks the server's charset, which `<meta charset>` does not.
      for (const [path, text] of Object.entries(texts)) {
        emit(path, path.endsWith('.xml') ? text : `\uFEFF${text}`);
      }
      await Promise.all(
        Object.entries(previews).map(async ([path, svg]) =>
          emit(path, (await renderAsync(svg, { font })).asPng()),
        ),
      );
    },
  };
}

function siteFrom(written = ''): string | null {
  if (!written.trim()) return null;
  if (!/^https?:\/\/\S+$/i.test(written.trim())) {
    throw new Error(
      `SITE_URL must be a web address such as https://example.com/risk/, not "${written}".`,
    );
  }
  const { origin, pathname } = new URL(written);
  return origin + pathname.replace(/\/?(index\.html)?$/, '/');
}
