import type { Land } from '../tutor/map/play.js';

export const [WIDTH, HEIGHT] = [320, 340];

/** Our own drawing of each territory of the small map, and where its armies stand. */
export const SHAPES: Readonly<
  Record<Land, { readonly coast: string; readonly at: readonly [number, number] }>
> = {
  'Central America': {
    coast:
      'M8 16C22 2 56 2 74 14c9 7 6 20 14 29 6 7 14 9 20 19L92 78C80 70 66 72 52 66 36 60 20 58 11 44 5 35 2 24 8 16z',
    at: [45, 36],
  },
  Venezuela: {
    coast: 'M92 78l16-16c18-10 44-8 62 2 16 9 32 18 38 38l-36 12-28 14-70-6c0-18 6-32 18-44z',
    at: [140, 92],
  },
  Peru: {
    coast: 'M74 122l70 6 2 32 28 26 6 32-56 8c-2-18-14-28-26-42-14-16-26-36-24-62z',
    at: [120, 168],
  },
  Brazil: {
    coast:
      'M144 128l28-14 36-12c20 8 46 12 60 30 6 16-10 30-16 48-6 22-16 46-36 62l-36-24-6-32-28-26z',
    at: [208, 160],
  },
  Argentina: {
    coast:
      'M124 226l56-8 36 24c-6 16-22 26-30 42-8 14-16 28-14 50-16 2-32-10-38-28-8-24-8-54-10-80z',
    at: [164, 260],
  },
  'North Africa': {
    coast: 'M252 12c20-10 46-8 62 0v72c-20 8-46 6-62-4-16-12-20-50 0-68z',
    at: [277, 44],
  },
};

export const SEA_LINE = 'M270 90l-8 32';
