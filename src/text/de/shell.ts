import { type Language } from '../language.js';
import { capitalize } from '../formats.js';
import { quoted } from './wording.js';

export const VIEW_NAMES = {
  setup: 'Spiel aufbauen',
  learn: 'Lernen',
  battle: 'Kampf',
  turn: 'Zug',
  rules: 'Regeln',
  ask: 'Fragen',
  embed: 'Einbetten',
};

export const shellText = {
  navigation: 'Bereiche',
  search: 'Frage oder Wurf eingeben',
  searchHint: 'Frag nach einer Risiko-Regel',
  closeSearch: 'Suche schließen',
  loading: 'Lädt…',
  /** Not "Zurück", which is Undo's label. */
  back: 'Vorige Seite',
  readRuling: 'Regel lesen',
  example: 'Ein Beispiel',
  dismiss: 'Ausblenden',
  embed: 'Auf deiner Website einbetten',
  trademark: 'Risiko ist eine Marke von Hasbro. Dieser Tutor ist inoffiziell.',
};

/** In the middle of a sentence. */
export const LANGUAGES_CALLED: Readonly<Record<Language, string>> = {
  en: 'Englisch',
  de: 'Deutsch',
  it: 'Italienisch',
};

export const languageText = {
  control: 'Sprache',
  notLoaded: (language: Language) =>
    `Wir konnten den Tutor nicht auf ${LANGUAGES_CALLED[language]} laden. Falls du offline bist, geh online und versuch es noch einmal.`,
};

export const recoveryText = {
  heading: 'Das ließ sich nicht anzeigen',
  advice:
    'Deine Eingaben sind noch da. Falls du offline bist, geh online und versuch es noch einmal.',
  retry: 'Noch einmal',

  reload: 'Neu laden',
};

export const updateText = {
  ready: 'Es gibt eine neue Version.',
  update: 'Update laden',
  lacks: (value: string) =>
    `Diese Version kennt keine Regel namens ${quoted(value)}. Lade das Update, um dort nachzusehen.`,
};

/** Each is singular, and in the nominative. */
const PART_NAMES = {
  choice: 'deine Regelauswahl',
  language: 'deine Sprachauswahl',
  game: 'dein Spiel',
  setup: 'dein Stand beim Aufbau',
  progress: 'dein Fortschritt',
  lessons: 'dein Stand in der Lektion',
};

type Part = keyof typeof PART_NAMES;

const subject = (part: Part) => capitalize(PART_NAMES[part]);

export const unsavedText = {
  refused: (part: Part) =>
    `${subject(part)} ließ sich nicht speichern: Der Speicher dieses Browsers ist voll oder gesperrt. Lass diesen Tab offen.`,
  'later-release': (part: Part) =>
    `${subject(part)} wurde mit einer neueren Version gespeichert und lässt sich hier nicht öffnen. Das Gespeicherte bleibt unberührt, Änderungen gelten also nur in diesem Tab.`,
  'lost-all': (part: Part) =>
    part === 'game'
      ? 'Dein gespeichertes Spiel ließ sich nicht oder nur zum Teil lesen. Prüfe den Zug und die Zahl der Kartensätze, bevor du weiterspielst.'
      : `${subject(part)} ließ sich nicht aus dem Speicher lesen und wurde deshalb zurückgesetzt.`,
  'lost-sets': () =>
    'Die gespeicherte Zahl der Kartensätze und die Rechnung für diesen Zug ließen sich nicht vollständig lesen. Prüfe beides unter „Zug“.',
  'lost-battle': () =>
    'Ein Kampf aus deinem gespeicherten Zug ließ sich nicht lesen und fehlt deshalb.',
  'lost-history': () =>
    'Dein gespeichertes Spiel ist vollständig, aber frühere Schritte lassen sich nicht mehr zurücknehmen.',
  'other-tab': () =>
    'In einem anderen Tab wurde ein anderes Spiel gespeichert. Welches willst du behalten?',
  mine: 'Dieses behalten',
  theirs: 'Das andere öffnen',
};
