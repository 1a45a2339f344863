/** A repeatable source of unsigned 32-bit integers (mulberry32). */
export function seeded(seed) {
  let state = seed >>> 0;
  return () => {
    state = (state + 0x6d2b79f5) >>> 0;
    let mixed = Math.imul(state ^ (state >>> 15), state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return (mixed ^ (mixed >>> 14)) >>> 0;
  };
}

/** A source that makes thrown dice land on these faces, in order. */
export function landingOn(...faces) {
  return () => {
    if (faces.length === 0) throw new Error('More dice were thrown than the test expected.');
    return faces.shift() - 1;
  };
}
