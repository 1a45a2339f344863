import type { Plugin } from 'vite';

const DYNAMIC_IMPORT = /\bimport\(('\.[^']+')\)/g;

/**
 * Makes our dynamic imports static. In a bundle of one file they save no download, and the
 * wrappers that defer each module's evaluation cost about 5 kB gzipped.
 */
export function eagerImports(): Plugin {
  return {
    name: 'eager-imports',
    enforce: 'pre',
    transform: {
      filter: { id: /\.tsx?$/ },
      handler(code) {
        const hoisted: string[] = [];
        const rest = code.replace(DYNAMIC_IMPORT, (_, specifier: string) => {
          const name = `eager${hoisted.length}`;
          hoisted.push(`import * as ${name} from ${specifier};`);
          return `Promise.resolve(${name})`;
        });
        return hoisted.join('') + rest;
      },
    },
  };
}
