import type { BoxId } from '../rules/edition.js';

export const LANGUAGES = ['en', 'de', 'it'] as const;

export type Language = (typeof LANGUAGES)[number];

/** The language that a tag such as "de-AT" names, if it is one of ours. */
export function languageNamed(tag: string | null | undefined): Language | undefined {
  const [primary] = tag?.trim().toLowerCase().split(/[-_]/) ?? [];
  return LANGUAGES.find((it) => it === primary);
}

interface About {
  /** For `lang` attributes. */
  readonly tag: string;
  /** What its own speakers call it, and how they are offered it, whichever language is in force. */
  readonly name: string;
  readonly offer: string;
  /** Listed first in the picker. A language never chooses a box. */
  readonly likelyBox: BoxId;
}

export const ABOUT_LANGUAGE: Readonly<Record<Language, About>> = {
  en: { tag: 'en-US', name: 'English', offer: 'Switch to English', likelyBox: 'current' },
  de: { tag: 'de', name: 'Deutsch', offer: 'Auf Deutsch umstellen', likelyBox: 'germany-2004' },
  it: { tag: 'it', name: 'Italiano', offer: 'Passa all’italiano', likelyBox: 'risiko' },
};

/** Where a language's plain pages lie, from the site's folder. */
export function pagesFolder(language: Language): string {
  return language === 'en' ? 'rules/' : `${language}/rules/`;
}

/** As the store holds it: English needs no naming. */
export function unlessEnglish(language: Language | undefined): Language | null {
  return language && language !== 'en' ? language : null;
}

/** The file of a classic script that holds this language's words. */
export function scriptIn(language: Language, name: string): string {
  return language === 'en' ? `${name}.js` : `${name}.${language}.js`;
}
