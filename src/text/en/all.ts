import * as core from './core.js';
import * as learn from './learn.js';
import * as panels from './panels.js';
import * as rules from './rules.js';

/** For where nothing can wait to be fetched: a server, the build, the package's React component. */
export const english = { core, panels, rules, learn };
