import { armies, dice, ROLES, SIDE_LABELS } from '../wording.js';
import { capitalize } from '../../formats.js';
import { type Side } from '../../../rules/side.js';
import type { Exercise, Option, Pairing } from '../../../tutor/learn/exercise.js';
import type { Territory } from '../../../rules/map.js';
import { placeName } from '../names.js';
import { lossesInShort } from '../verdict.js';

export function promptOf(exercise: Exercise, prize: Territory): string {
  switch (exercise.kind) {
    case 'announce':
      return `How many dice may ${ROLES[exercise.side]} roll, at most?`;
    case 'throw':
      return `Roll for ${placeName(prize)}!`;
    case 'pair':
      return 'Pair the dice.';
    case 'remove':
      return 'Remove the lost armies.';
    case 'predict':
      return 'Who loses what?';
    case 'judge-look':
      return 'May the defender see this roll, then choose how many dice?';
    case 'judge-reroll':
      return `May ${ROLES[exercise.side]} use a card to re-roll?`;
    case 'move-in':
      return exercise.bound === 'least'
        ? 'At least how many must move in?'
        : 'How many may move in, at most?';
    case 'favorite':
      return 'With these dice, who wins more pairs in the long run?';
    case 'hold':
      return 'To hold the territory, how many dice should the defender roll?';
  }
}

/** What must be known to answer, and the board cannot show. */
export function premiseOf(exercise: Exercise): string | null {
  return exercise.kind === 'judge-reroll' && exercise.expert
    ? 'This table plays the optional expert rules.'
    : null;
}

export function labelOf(option: Option, { kind }: Exercise): string {
  if (typeof option === 'boolean') return option ? 'Allowed' : 'Not allowed';
  if (typeof option === 'string') return SIDE_LABELS[option];
  if (typeof option === 'number') return kind === 'move-in' ? armies(option) : dice(option);
  return lossesInShort(option);
}

export const taskText = {
  options: 'Answers',
  roll: 'Roll the dice',
  howToPair: 'Tap a die, then its partner.',
  pickPartner: (face: number) => `Tap the ${face}’s partner.`,
  nextPair: 'Make the next pair.',
  pairing: (pairs: Pairing) =>
    pairs.map((pair) => `${pair.attacker} meets ${pair.defender}`).join(', '),
  pairNumber: (rank: number) => `pair ${rank + 1}`,
  howToRemove: 'Tap a territory for each loss.',
  threeDefenseDice:
    'This lesson teaches classic Risk. By your rules, the defender can roll up to three dice.',
  whatCardsAre: 'Captures earn cards, which buy armies.',
  holdsCard: (side: Side, place: Territory) =>
    `${capitalize(ROLES[side])} holds ${placeName(place)}’s card.`,
  back: 'Back to the question',
  putBack: 'Put back',
  done: 'Done',
};
