import type { Variant } from '../../rules/variant.js';

export const homeText = {
  headline: ({ tiesGoTo }: Variant) =>
    tiesGoTo === 'defender'
      ? 'In caso di pareggio vince il difensore.'
      : 'Qui in caso di pareggio vince l’attaccante.',
  inShort: 'I dadi più alti si confrontano a due a due, e ogni confronto perso costa un’armata.',
  watch: 'Guarda i sei passi',
  enter: 'Inserisci i dadi',
  steps: 'I sei passi',
  start: 'Inizia una partita',
  aboutStart: 'Dalla scatola al primo turno',
  resumeStart: 'Continua a preparare',
  learn: 'Impara a giocare',
  aboutLearn: 'Dieci minuti di pratica',
};
