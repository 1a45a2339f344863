import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, posix } from 'node:path';
import type { Plugin } from 'vite';

const TSC = 'node_modules/typescript/bin/tsc';
const RELATIVE_IMPORT = /(?:from |import\()['"](\.[^'"]+)\.js['"]/g;

/** Emits the types that the entries lead to. `tsc` alone would ship those of every screen. */
export function declarations(entries: readonly string[]): Plugin {
  return {
    name: 'declarations',
    generateBundle() {
      const folder = mkdtempSync(join(tmpdir(), 'declarations-'));
      try {
        execFileSync(process.execPath, [TSC, '-p', 'tsconfig.lib.json', '--outDir', folder], {
          stdio: ['ignore', process.stderr, process.stderr],
        });
        const reached = new Set(entries.map((entry) => entry.replace(/^src\/|\.ts$/g, '')));
        for (const module of reached) {
          const source = readFileSync(join(folder, `${module}.d.ts`), 'utf8');
          this.emitFile({ type: 'asset', fileName: `types/${module}.d.ts`, source });
          for (const [, imported = ''] of source.matchAll(RELATIVE_IMPORT)) {
            reached.add(posix.join(posix.dirname(module), imported));
          }
        }
      } finally {
        rmSync(folder, { recursive: true });
      }
    },
  };
}
