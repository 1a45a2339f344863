import type { ChangedDie, ExpertOption } from '../../rules/expert.js';

interface OptionText {
  readonly name: string;
  readonly rule: string;
  /** On its button, and in the name of each die that it can change. */
  readonly use: string;
}

export const OPTION_TEXT: Readonly<Record<ExpertOption, OptionText>> = {
  'card-reroll': {
    name: 'Neuwurf per Karte',
    rule: 'Zeigt der Angreifer die Karte eines der beiden Gebiete, würfelt er einen Würfel neu, einmal pro Wurf. Der Verteidiger darf das nie.',
    use: 'Neu würfeln',
  },
  commander: {
    name: 'Kommandant',
    rule: 'Einmal pro Zug dreht der Angreifer einen gerade geworfenen Würfel auf die 6.',
    use: 'Auf 6 drehen',
  },
};

export const expertText = {
  offer: (options: readonly ExpertOption[]) => options.map((it) => OPTION_TEXT[it].use).join(', '),
  howTo: '★-Würfel antippen',
  defenderNever: 'Der Verteidiger würfelt nie neu.',
  newFace: 'Wirf den Würfel noch einmal und tippe auf die neue Zahl oder auf „Für mich würfeln“.',
  landedOn: (face: number) => `Er zeigt eine ${face}`,
  change: ({ option, from, face }: ChangedDie) =>
    `${OPTION_TEXT[option].name}: Aus der ${from} wurde eine ${face}.`,
};
