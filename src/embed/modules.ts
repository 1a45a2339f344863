import { IMPORTED_PARTS } from '../screens/imported-parts.js';
import type { Language } from '../text/language.js';

/** How an element loads the rest where there are modules. Each screen then comes as it is shown. */
export const MODULES = {
  async load(language: Language = 'en') {
    const words = async (it: Language) => IMPORTED_PARTS[it].core();
    // The words are fetched beside the code. With English ones, the tutor can say that others failed.
    const [{ mount }] = await Promise.all([
      import('./module-mount.js'),
      words(language).catch(() => words('en')),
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
