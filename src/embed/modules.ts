import { IMPORTED_PARTS } from '../screens/imported-parts.js';
import type { Language } from '../text/language.js';

/** How an element loads the rest where there are modules. Each screen then comes as it is shown. */
export const MODULES = {
  async load(language: Language = 'en') {
    // The words are fetched beside the code. If they fail, the tutor says so itself.
    const [{ mount }] = await Promise.all([
      import('./module-mount.js'),
      Promise.allSettled([IMPORTED_PARTS[language].core()]),
    ]);
    return mount;
  },
  async loadPicture(language: Language = 'en') {
    const [{ showPictureIn }, { pictureWords }] = await Promise.all([
      import('./picture.js'),
      IMPORTED_PARTS[language].panels(),
    ]);
    return showPictureIn(pictureWords);
  },
};
