import * as core from '../text/en/core.js';
import type { Parts } from './context.js';

/** The parts as dynamic imports. `widget.js` fetches the same parts as classic scripts. */
export const IMPORTED_PARTS: Parts = {
  en: {
    core: () => core,
    rules: () => import('../text/en/rules.js'),
    learn: () => import('../text/en/learn.js'),
    search: () => import('../lookup/search.js'),
  },
};
