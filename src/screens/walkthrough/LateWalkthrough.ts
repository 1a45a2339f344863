import { late } from '../late.js';

/** Loaded late, so that no verdict waits for it. Preload it when a pointer enters its link. */
export const LateWalkthrough = late(async () => (await import('./Walkthrough.js')).Walkthrough);
