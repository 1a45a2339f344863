import { BOX_IDS } from '../../rules/edition.js';
import { damagedLink } from './damaged-link.js';
import { LANGUAGES } from '../language.js';
import { EXPERT_OPTIONS } from '../../rules/expert.js';
import { and, quoted } from './wording.js';
import { explain } from './violations.js';

export const addressText = {
  label: 'Not understood',
  goOn: 'Go on without it',
  link: damagedLink,
  view: (value: string) => `There is no screen called ${quoted(value)}. This is the home screen.`,
  box: (value: string) => `There is no box called ${quoted(value)}. The boxes are ${and(BOX_IDS)}.`,
  variant: (value: string) => explain({ code: 'unknown-variant', value }),
  rule: (value: string) => `There is no ruling called ${quoted(value)}. Pick one below.`,
  options: (value: string) =>
    `There is no option called ${quoted(value)}. The options are ${and(EXPERT_OPTIONS)}.`,
  changes: (value: string) =>
    `The dice changes ${quoted(value)} are not legal for this roll, so the link may be damaged. The dice show as first thrown.`,
  lang: (value: string) =>
    `There is no language called ${quoted(value)} here. The languages are ${and(LANGUAGES)}.`,
  theme: (value: string) =>
    `There is no theme called ${quoted(value)}. The themes are auto, light, and dark.`,
  layout: (value: string) =>
    `There is no layout called ${quoted(value)}. The layouts are full and board.`,
  heading: (value: string) =>
    `There is no heading called ${quoted(value)}. The headings are question and none.`,
  site: (value: string) =>
    `The site ${quoted(value)} is not a web address, so sharing is off. Begin it with https://.`,
};
