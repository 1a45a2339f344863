import type { ChangedDie, ExpertOption } from '../../rules/expert.js';
import { withArticle } from './wording.js';

interface OptionText {
  readonly name: string;
  readonly rule: string;
  /** On its button, and in the name of each die that it can change. */
  readonly use: string;
}

export const OPTION_TEXT: Readonly<Record<ExpertOption, OptionText>> = {
  'card-reroll': {
    name: 'Rilancio con carta',
    rule: 'L’attaccante che mostra la carta di uno dei due territori rilancia un dado, una volta per lancio. Il difensore non può mai farlo.',
    use: 'Rilancia',
  },
  commander: {
    name: 'Comandante',
    rule: 'Una volta per turno, l’attaccante gira sul 6 un dado appena lanciato.',
    use: 'Gira sul 6',
  },
};

export const expertText = {
  offer: (options: readonly ExpertOption[]) => options.map((it) => OPTION_TEXT[it].use).join(', '),
  howTo: 'Tocca un dado ★',
  defenderNever: 'Il difensore non rilancia mai.',
  newFace: 'Rilancia il dado e tocca il nuovo numero, oppure tocca «Lancia per me».',
  landedOn: (face: number) => `È uscito ${face}`,
  change: ({ option, from, face }: ChangedDie) =>
    `${OPTION_TEXT[option].name}: ${withArticle(from)} è diventato un ${face}.`,
};
