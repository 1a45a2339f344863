import type { Parts } from './context.js';

/** Where there are modules. `widget.js` fetches the same parts as classic scripts. */
export const IMPORTED_PARTS: Parts = {
  search: () => import('../lookup/search.js'),
};
