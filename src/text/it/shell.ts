import { type Language } from '../language.js';
import { quoted } from './wording.js';

export const VIEW_NAMES = {
  setup: 'Inizia una partita',
  learn: 'Impara',
  battle: 'Battaglia',
  turn: 'Turno',
  rules: 'Regole',
  ask: 'Chiedi',
  embed: 'Incorpora',
};

export const shellText = {
  navigation: 'Schermate',
  search: 'Scrivi un dubbio o un lancio',
  searchHint: 'Chiedi una regola qualsiasi',
  closeSearch: 'Chiudi la ricerca',
  loading: 'Caricamento…',
  back: 'Indietro',
  readRuling: 'Leggi la regola',
  example: 'Un esempio',
  dismiss: 'Chiudi',
  embed: 'Incorporalo nel tuo sito',
  trademark: 'Risk è un marchio di Hasbro. Questo tutor non è ufficiale.',
};

/** In the middle of a sentence. */
export const LANGUAGES_CALLED: Readonly<Record<Language, string>> = {
  en: 'inglese',
  de: 'tedesco',
  it: 'italiano',
};

export const languageText = {
  control: 'Lingua',
  notLoaded: (language: Language) =>
    `Non siamo riusciti a caricare il tutor in ${LANGUAGES_CALLED[language]}. Se sei offline, connettiti e riprova.`,
};

export const recoveryText = {
  heading: 'Non riusciamo a mostrare questa parte',
  advice: 'Quello che hai inserito c’è ancora. Se sei offline, connettiti e riprova.',
  retry: 'Riprova',

  reload: 'Ricarica',
};

export const updateText = {
  ready: 'È pronta una nuova versione.',
  update: 'Aggiorna',
  lacks: (value: string) =>
    `In questa versione non c’è nessuna regola chiamata ${quoted(value)}. Aggiorna per cercarla.`,
};

/** Always the object of a verb, so that nothing has to agree with them. */
const PART_NAMES = {
  choice: 'la tua scelta delle regole',
  language: 'la tua scelta della lingua',
  game: 'la tua partita',
  setup: 'il punto raggiunto nella preparazione',
  progress: 'i tuoi progressi',
  lessons: 'il punto raggiunto nella lezione',
};

type Part = keyof typeof PART_NAMES;

export const unsavedText = {
  refused: (part: Part) =>
    `Non siamo riusciti a salvare ${PART_NAMES[part]}: la memoria di questo browser è piena o bloccata. Tieni aperta questa scheda.`,
  'later-release': (part: Part) =>
    `Una versione più recente ha salvato ${PART_NAMES[part]}, e qui quel salvataggio non si può aprire. Lo lasciamo intatto, quindi le modifiche valgono solo in questa scheda.`,
  'lost-all': (part: Part) =>
    part === 'game'
      ? 'La partita salvata è illeggibile, in tutto o in parte. Prima di continuare, controlla il turno e il conto dei tris.'
      : `Non siamo riusciti a leggere ${PART_NAMES[part]} dal salvataggio, quindi si riparte da capo.`,
  'lost-sets': () =>
    'Non siamo riusciti a leggere per intero il conto dei tris e i totali di questo turno. Controllali nella schermata «Turno».',
  'lost-battle': () => 'Una battaglia del turno salvato era illeggibile, quindi è stata esclusa.',
  'lost-history': () =>
    'La partita salvata è integra, ma le mosse precedenti non si possono più annullare.',
  'other-tab': () => 'Un’altra scheda ha salvato una partita diversa. Quale vuoi tenere?',
  mine: 'Tieni questa',
  theirs: 'Apri l’altra',
};
