import { LazyMotion, MotionConfig, type FeatureBundle } from 'framer-motion';
import { type ReactNode, useSyncExternalStore } from 'react';

async function loadFeatures(): Promise<FeatureBundle> {
  try {
    return (await import('./motion-features.js')).domMax;
  } catch {
    // Everything works without motion, until the network is back.
    await new Promise((resume) => addEventListener('online', resume, { once: true }));
    return loadFeatures();
  }
}

const REDUCED = '(prefers-reduced-motion: reduce)';

function watchSetting(onChange: () => void) {
  const setting = matchMedia(REDUCED);
  setting.addEventListener('change', onChange);
  return () => setting.removeEventListener('change', onChange);
}

export const SPRING = { type: 'spring', stiffness: 420, damping: 30 } as const;

/**
 * Each element's final state is set in CSS, and `animate` only plays the transition to it. So
 * nothing is lost or stale with reduced motion, on a fast tap, or before the features load.
 */
export function Motion({ children }: { readonly children: ReactNode }) {
  const isReduced = useSyncExternalStore(watchSetting, () => matchMedia(REDUCED).matches);
  return (
    <LazyMotion features={loadFeatures} strict>
      {/* framer-motion reads these only as an element mounts. */}
      <MotionConfig
        key={String(isReduced)}
        reducedMotion={isReduced ? 'always' : 'never'}
        skipAnimations={isReduced}
        transition={SPRING}
      >
        {children}
      </MotionConfig>
    </LazyMotion>
  );
}
