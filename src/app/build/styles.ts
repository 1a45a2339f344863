import { dirname, resolve } from 'node:path';
import { normalizePath, type Plugin } from 'vite';

const ADOPTED = '\0adopted:';

/**
 * Makes `import './Board.css'` hand that CSS to `addStyles`, since a `<style>` in the page could not
 * reach a widget's shadow root. The site's own CSS, in `app/`, is left to Vite.
 */
export function styles(): Plugin {
  return {
    name: 'styles',
    enforce: 'pre',
    resolveId: {
      filter: { id: /\.css$/ },
      handler: (source, importer = '') =>
        /\/src\/(components|screens|embed)\//.test(normalizePath(importer))
          ? `${ADOPTED}${normalizePath(resolve(dirname(importer), source))}.js`
          : null,
    },
    load: {
      filter: { id: new RegExp(`^${ADOPTED}`) },
      handler: (id) => `
        import css from ${JSON.stringify(`${id.slice(ADOPTED.length, -'.js'.length)}?inline`)};
        import { addStyles } from '/src/components/styles.ts';
        addStyles(css);`,
    },
  };
}
