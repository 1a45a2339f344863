import { type Language } from '../language.js';
import { quoted } from './wording.js';

export const VIEW_NAMES = {
  setup: 'Start a game',
  learn: 'Learn',
  battle: 'Battle',
  turn: 'Turn',
  rules: 'Rules',
  ask: 'Ask',
  embed: 'Embed',
};

export const shellText = {
  navigation: 'Screens',
  search: 'Ask a rule or type a roll',
  searchHint: 'Ask about any rule of Risk',
  closeSearch: 'Close the search',
  loading: 'Loading…',
  back: 'Back',
  readRuling: 'Read the ruling',
  example: 'An example',
  dismiss: 'Dismiss',
  embed: 'Embed this on your site',
  trademark: 'Risk is a trademark of Hasbro. This tutor is unofficial.',
};

/** In the middle of a sentence. */
export const LANGUAGES_CALLED: Readonly<Record<Language, string>> = {
  en: 'English',
  de: 'German',
  it: 'Italian',
};

export const languageText = {
  control: 'Language',
  notLoaded: (language: Language) =>
    `We could not load the tutor in ${LANGUAGES_CALLED[language]}. If you are offline, connect and try again.`,
};

export const recoveryText = {
  heading: 'This could not be shown',
  advice: 'What you entered is still there. If you are offline, connect and try again.',
  retry: 'Try again',

  reload: 'Reload',
};

export const updateText = {
  ready: 'A new version is ready.',
  update: 'Update',
  lacks: (value: string) =>
    `This version has no ruling called ${quoted(value)}. Update to look for it.`,
};

const PART_NAMES = {
  choice: 'choice of rules',
  language: 'choice of language',
  game: 'game',
  setup: 'place in the set-up',
  progress: 'progress',
  lessons: 'place in a lesson',
};

type Part = keyof typeof PART_NAMES;

export const unsavedText = {
  refused: (part: Part) =>
    `Saving your ${PART_NAMES[part]} failed: this browser’s storage is full or blocked. Keep this tab open.`,
  'later-release': (part: Part) =>
    `Your ${PART_NAMES[part]} was saved by a later version and cannot be opened here. It is left untouched, so changes last only in this tab.`,
  'lost-all': (part: Part) =>
    part === 'game'
      ? 'Some or all of your saved game could not be read. Check the turn and the count of sets before you play on.'
      : `Your saved ${PART_NAMES[part]} could not be read, so it starts afresh.`,
  'lost-sets': () =>
    'Your saved count of sets and this turn’s sums could not all be read. Check them on the Turn screen.',
  'lost-battle': () => 'A battle of your saved turn could not be read, so it is left out.',
  'lost-history': () => 'Your saved game is whole, but its earlier moves can no longer be undone.',
  'other-tab': () => 'Another tab has saved a different game. Which one do you want to keep?',
  mine: 'Keep this one',
  theirs: 'Open the other',
};
