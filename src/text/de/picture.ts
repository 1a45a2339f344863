import { EXAMPLE_HEADLINES } from './examples.js';
import { VARIANT_NAMES } from './variants.js';
import { facesRolled, modification, pairMark, SITS_OUT, verdictLines } from './verdict.js';
import { SIDE_LABELS } from './wording.js';

/** The few words of a drawn roll, which is loaded without any others. */
export const pictureWords = {
  sides: SIDE_LABELS,
  headlines: EXAMPLE_HEADLINES,
  variants: VARIANT_NAMES,
  sitsOut: SITS_OUT,
  verdictLines,
  pairMark,
  modification,
  facesRolled,
  was: (face: number) => `war ${face}`,
  tap: 'Warum? Tippe hier',
  tryIt: 'Hier probieren',
  loading: 'Lädt…',
  notLoaded: 'Nicht geladen. Noch einmal',
};
