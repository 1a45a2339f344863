import type { Loaders } from '../components/parts.js';
import type { Language } from '../text/language.js';
import type { Words } from '../text/words.js';
import { besideThisScript } from './handover.js';
import { mountWith } from './mount.js';

/** The build fills this in. Each part's file is named by its content, so no cache can mix two releases. */
declare const PART_FILES: Readonly<Record<string, string>>;

/** What `widget.js` hands over. It has the words for a roll in one language, and fetches all others. */
export function mountWithWords({ core, panels }: Pick<Words, 'core' | 'panels'>) {
  const { load } = besideThisScript();

  function partsOf(language: Language): Loaders {
    const loadPart = <Part>(name: string) => load<Part>(PART_FILES[`${name}.${language}`] ?? '');
    const isOwn = language === core.LANGUAGE;
    return {
      core: () => (isOwn ? core : loadPart('core')),
      panels: () => (isOwn ? panels : loadPart('panels')),
      rules: () => loadPart('rules'),
      learn: () => loadPart('learn'),
      search: () => loadPart('search'),
    };
  }

  return mountWith({ en: partsOf('en'), de: partsOf('de'), it: partsOf('it') });
}
