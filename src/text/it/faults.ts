import { BOX_IDS } from '../../rules/edition.js';
import { damagedLink } from './damaged-link.js';
import { LANGUAGES } from '../language.js';
import { EXPERT_OPTIONS } from '../../rules/expert.js';
import { and, quoted } from './wording.js';
import { explain } from './violations.js';

export const addressText = {
  label: 'Non riconosciuto',
  goOn: 'Continua senza',
  link: damagedLink,
  view: (value: string) =>
    `Non c’è nessuna schermata chiamata ${quoted(value)}. Questa è la schermata iniziale.`,
  box: (value: string) =>
    `Non c’è nessuna edizione chiamata ${quoted(value)}. Le edizioni sono ${and(BOX_IDS)}.`,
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
