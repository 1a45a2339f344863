import type { ChangedDie, ExpertOption } from '../../rules/expert.js';

interface OptionText {
  readonly name: string;
  readonly rule: string;
  /** On its button, and in the name of each die that it can change. */
  readonly use: string;
}

export const OPTION_TEXT: Readonly<Record<ExpertOption, OptionText>> = {
  'card-reroll': {
    name: 'Card re-roll',
    rule: 'An attacker who shows the card of either territory re-rolls one die, once a roll. A defender never may.',
    use: 'Re-roll',
  },
  commander: {
    name: 'Commander',
    rule: 'Once a turn, the attacker turns one die just rolled to a 6.',
    use: 'Turn to 6',
  },
};

export const expertText = {
  offer: (options: readonly ExpertOption[]) => options.map((it) => OPTION_TEXT[it].use).join(', '),
  howTo: 'Tap a ★ die',
  defenderNever: 'A defender never re-rolls.',
  newFace: 'Roll the die again and tap its new number, or tap Roll for me.',
  landedOn: (face: number) => `It landed on ${face}`,
  change: ({ option, from, face }: ChangedDie) =>
    `${OPTION_TEXT[option].name}: the ${from} became a ${face}.`,
};
