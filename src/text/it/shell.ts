import { type Language, LANGUAGES } from '../language.js';
import { EXPERT_OPTIONS } from '../../rules/expert.js';
import { and, quoted } from './wording.js';
import { boxText } from './boxes.js';
import { explain } from './violations.js';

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

export const damagedLink = (value: string) =>
  `Questo link è danneggiato nel punto ${quoted(value)}, quindi non c’è un verdetto. Fattelo rimandare, oppure inserisci i dadi.`;

export const addressText = {
  label: 'Non riconosciuto',
  goOn: 'Continua senza',
  link: damagedLink,
  view: (value: string) =>
    `Non c’è nessuna schermata chiamata ${quoted(value)}. Questa è la schermata iniziale.`,
  box: boxText.unknown,
  variant: (value: string) => explain({ code: 'unknown-variant', value }),
  rule: (value: string) =>
    `Non c’è nessuna regola chiamata ${quoted(value)}. Scegline una qui sotto.`,
  options: (value: string) =>
    `Non c’è nessuna opzione chiamata ${quoted(value)}. Le opzioni sono ${and(EXPERT_OPTIONS)}.`,
  changes: (value: string) =>
    `Le modifiche ai dadi ${quoted(value)} non sono ammesse per questo lancio, quindi il link potrebbe essere danneggiato. Vedi i dadi come sono usciti all’inizio.`,
  lang: (value: string) =>
    `Qui non c’è nessuna lingua chiamata ${quoted(value)}. Le lingue sono ${and(LANGUAGES)}.`,
  theme: (value: string) =>
    `Non c’è nessun tema chiamato ${quoted(value)}. I temi sono auto, light e dark.`,
  layout: (value: string) =>
    `Non c’è nessun layout chiamato ${quoted(value)}. I layout sono full e board.`,
  heading: (value: string) =>
    `Non c’è nessuna intestazione chiamata ${quoted(value)}. Le intestazioni sono question e none.`,
  site: (value: string) =>
    `Il sito ${quoted(value)} non è un indirizzo web, quindi la condivisione è disattivata. Fallo iniziare con https://.`,
};

/** Always the object of a verb, so that nothing has to agree with them. */
const PART_NAMES: Readonly<Record<string, string>> = {
  choice: 'la tua scelta delle regole',
  game: 'la tua partita',
  setup: 'il punto raggiunto nella preparazione',
  progress: 'i tuoi progressi',
  lessons: 'il punto raggiunto nella lezione',
};

export const unsavedText = {
  refused: (part: string) =>
    `Non siamo riusciti a salvare ${PART_NAMES[part]}: la memoria di questo browser è piena o bloccata. Tieni aperta questa scheda.`,
  'later-release': (part: string) =>
    `Una versione più recente ha salvato ${PART_NAMES[part]}, e qui quel salvataggio non si può aprire. Lo lasciamo intatto, quindi le modifiche valgono solo in questa scheda.`,
  'lost-all': (part: string) =>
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

export const shareText = {
  share: 'Condividi',
  copyLink: 'Copia link',
  copied: 'Link copiato',
  copyThis: 'Copia questo testo per condividerlo',
};
