import type { Parts } from './context.js';

/** For where there are modules. `widget.js` fetches the same parts as classic scripts. */
export const IMPORTED_PARTS: Parts = {
  en: {
    core: () => import('../text/en/core.js'),
    panels: () => import('../text/en/panels.js'),
    rules: () => import('../text/en/rules.js'),
    learn: () => import('../text/en/learn.js'),
    search: () => import('../lookup/en/search.js'),
  },
  de: {
    core: () => import('../text/de/core.js'),
    panels: () => import('../text/de/panels.js'),
    rules: () => import('../text/de/rules.js'),
    learn: () => import('../text/de/learn.js'),
    search: () => import('../lookup/de/search.js'),
  },
  it: {
    core: () => import('../text/it/core.js'),
    panels: () => import('../text/it/panels.js'),
    rules: () => import('../text/it/rules.js'),
    learn: () => import('../text/it/learn.js'),
    search: () => import('../lookup/it/search.js'),
  },
};
