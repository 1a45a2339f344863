import { late } from '../late.js';

/** No verdict waits for it, but it is only a tap from one: preload it there. */
export const LateWalkthrough = late(async () => (await import('./Walkthrough.js')).Walkthrough);
