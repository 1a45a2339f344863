import { late } from '../late.js';

/** It brings framer-motion, which no verdict waits for. Preload it as a pointer nears its link. */
export const LateWalkthrough = late(async () => (await import('./Walkthrough.js')).Walkthrough);
