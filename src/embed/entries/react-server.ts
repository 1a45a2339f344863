'use client';

import { WORDS } from '../../text/all-languages.js';
import { LANGUAGES } from '../../text/language.js';
import { WHOLE_WORDS } from '../whole-words.js';

export { RiskTutor } from '../RiskTutor.js';

for (const language of LANGUAGES) WHOLE_WORDS[language] = () => WORDS[language];
