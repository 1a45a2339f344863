import { LazyMotion, MotionConfig, useReducedMotion, type FeatureBundle } from 'framer-motion';
import type { ReactNode } from 'react';

async function loadFeatures(): Promise<FeatureBundle> {
  try {
    return (await import('./motion-features.js')).domMax;
  } catch {
    // Everything works without motion, until the network is back.
    await new Promise((resume) => addEventListener('online', resume, { once: true }));
    return loadFeatures();
  }
}

export const SPRING = { type: 'spring', stiffness: 420, damping: 30 } as const;

/**
 * What an element means is in its own CSS, and its `animate` only plays the way there. So nothing
 * is lost or left stale with reduced motion, on a fast tap, or before the features have loaded.
 */
export function Motion({ children }: { readonly children: ReactNode }) {
  const isReduced = useReducedMotion() ?? false;
  return (
    <LazyMotion features={loadFeatures} strict>
      <MotionConfig reducedMotion="user" skipAnimations={isReduced} transition={SPRING}>
        {children}
      </MotionConfig>
    </LazyMotion>
  );
}
