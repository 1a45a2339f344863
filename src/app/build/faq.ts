import { readFile } from 'node:fs/promises';
import { runnerImport, type Plugin } from 'vite';

/** Writes `faq.html` from the rulings. */
export function faq(): Plugin {
  return {
    name: 'faq',
    async generateBundle() {
      const { module } = await runnerImport<{ faqPage: () => string }>(
        '/src/app/faq/faq-page.tsx',
        { oxc: { jsx: { development: false } } },
      );
      const files = {
        // A byte order mark outranks the server's charset, which `<meta charset>` does not.
        'faq.html': `\uFEFF${module.faqPage()}`,
        'faq.css': await readFile('src/app/faq/faq.css'),
      };
      for (const [fileName, source] of Object.entries(files)) {
        this.emitFile({ type: 'asset', fileName, source });
      }
    },
  };
}
