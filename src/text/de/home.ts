import type { Variant } from '../../rules/variant.js';

export const homeText = {
  headline: ({ tiesGoTo }: Variant): string =>
    tiesGoTo === 'defender'
      ? 'Bei Gleichstand gewinnt der Verteidiger.'
      : 'Hier gewinnt bei Gleichstand der Angreifer.',
  inShort:
    'Bei Risiko vergleicht ihr die höchsten Würfel paarweise. Jedes Paar kostet den Verlierer eine Einheit.',
  watch: 'Sechs Schritte ansehen',
  enter: 'Würfel eingeben',
  steps: 'Die sechs Schritte',
  start: 'Spiel aufbauen',
  aboutStart: 'Bis zum ersten Zug',
  resumeStart: 'Weiter aufbauen',
  learn: 'Spielen lernen',
  aboutLearn: 'Zehn Minuten Praxis',
};
