import * as v from 'valibot';
import { type Language, LANGUAGES } from '../../text/language.js';
import { type Format, latest } from './format.js';
import { parse } from './schemas.js';

const picked = v.object({ language: v.nullable(v.picklist(LANGUAGES)) });

export const LANGUAGE_FORMAT: Format<Language | null> = {
  part: 'language',
  version: 1,
  blank: null,
  pick: (state) => state.chosenLanguage,
  put: (chosenLanguage) => (state) => ({
    chosenLanguage,
    language: chosenLanguage ?? state.language,
  }),
  write: (language) => ({ language }),
  read(data) {
    const read = parse(picked, data);
    return read && { value: read.language };
  },
  merge: latest,
};
