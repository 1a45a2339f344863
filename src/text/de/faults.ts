import { BOX_IDS } from '../../rules/edition.js';
import { damagedLink } from './damaged-link.js';
import { LANGUAGES } from '../language.js';
import { EXPERT_OPTIONS } from '../../rules/expert.js';
import { and, quoted } from './wording.js';
import { explain } from './violations.js';

export const addressText = {
  label: 'Nicht verstanden',
  goOn: 'Trotzdem weiter',
  link: damagedLink,
  view: (value: string) =>
    `Einen Bereich namens ${quoted(value)} gibt es nicht. Das hier ist die Startseite.`,
  box: (value: string) =>
    `Eine Ausgabe namens ${quoted(value)} gibt es nicht. Es gibt ${and(BOX_IDS)}.`,
  variant: (value: string) => explain({ code: 'unknown-variant', value }),
  rule: (value: string) =>
    `Eine Regel namens ${quoted(value)} gibt es nicht. Wähle unten eine aus.`,
  options: (value: string) =>
    `Eine Profi-Regel namens ${quoted(value)} gibt es nicht. Es gibt ${and(EXPERT_OPTIONS)}.`,
  changes: (value: string) =>
    `Die Würfeländerungen ${quoted(value)} sind bei diesem Wurf nicht erlaubt, vielleicht ist der Link beschädigt. Du siehst die Würfel so, wie sie zuerst gefallen sind.`,
  lang: (value: string) =>
    `Eine Sprache namens ${quoted(value)} gibt es hier nicht. Es gibt ${and(LANGUAGES)}.`,
  theme: (value: string) =>
    `Ein Farbschema namens ${quoted(value)} gibt es nicht. Es gibt auto, light und dark.`,
  layout: (value: string) =>
    `Ein Layout namens ${quoted(value)} gibt es nicht. Es gibt full und board.`,
  heading: (value: string) =>
    `Eine Überschrift namens ${quoted(value)} gibt es nicht. Es gibt question und none.`,
  site: (value: string) =>
    `${quoted(value)} ist keine Webadresse, deshalb ist das Teilen ausgeschaltet. Die Adresse muss mit https:// beginnen.`,
};
