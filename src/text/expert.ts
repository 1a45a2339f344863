import type { ChangedDie, ExpertObjection, ExpertOption } from '../rules/expert.js';
import type { Side } from '../rules/side.js';

interface OptionText {
  readonly name: string;
  readonly rule: string;
  readonly pick: string;
  readonly use: (side: Side, face: number) => string;
  readonly objections: Readonly<Record<ExpertObjection, string>>;
}

export const OPTION_TEXT: Readonly<Record<ExpertOption, OptionText>> = {
  'card-reroll': {
    name: 'Card re-roll',
    rule: 'An attacker who shows the card of either territory re-rolls one die, once a roll.',
    pick: 'Pick the die to re-roll',
    use: (side, face) => `Re-roll ${side} die ${face}`,
    objections: {
      'defender-never': 'A defender may never re-roll, with or without a card.',
      'option-off':
        'In the standard game nobody re-rolls. Switch this option on if your table agreed to it.',
      'already-used': 'One re-roll a roll, even with both cards.',
    },
  },
  commander: {
    name: 'Commander',
    rule: 'Once a turn, the attacker turns one die just rolled to a 6.',
    pick: 'Pick the die to turn to a 6',
    use: (side, face) => `Turn ${side} die ${face} to a 6`,
    objections: {
      'defender-never': 'Only the attacker has a commander. A defender may never change a die.',
      'option-off':
        'The standard game has no commander. Switch this option on if your table agreed to it.',
      'already-used': 'The commander acts once a turn, and has acted on this one.',
    },
  },
};

export const expertText = {
  newFace: 'Tap its new face, or have it rolled',
  landedOn: (face: number) => `It landed on ${face}`,
  rollIt: 'Re-roll it for me',
  newTurn: 'Start a new turn',
  undo: 'Undo the change',
  change: ({ option, from, face }: ChangedDie) =>
    `${OPTION_TEXT[option].name}: the ${from} became a ${face}.`,
  before: (verdict: string) => `Before: ${verdict}`,
  after: (verdict: string) => `After: ${verdict}`,
};
