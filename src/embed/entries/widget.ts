import type { Loaders } from '../../components/parts.js';
import * as core from '../../text/en/core.js';
import type { Language } from '../../text/language.js';
import { besideThisScript, handOver } from '../handover.js';
import { mountWith } from '../mount.js';

/** Filled in by the build. Each file is named by its content, so no cache can mix two releases. */
declare const PART_FILES: Readonly<Record<string, string>>;

const { load } = besideThisScript();

function partsOf(language: Language): Loaders {
  const loadPart = <Part>(name: string) => load<Part>(PART_FILES[`${name}.${language}`] ?? '');
  return {
    // English is in this file, so that there are always words for a failure.
    core: () => (language === 'en' ? core : loadPart('core')),
    rules: () => loadPart('rules'),
    learn: () => loadPart('learn'),
    search: () => loadPart('search'),
  };
}

handOver(mountWith({ en: partsOf('en'), de: partsOf('de'), it: partsOf('it') }));
