import { late } from '../late.js';

/** No verdict waits for it. Preload it as a pointer nears its link. */
export const LateWalkthrough = late(async () => (await import('./Walkthrough.js')).Walkthrough);
