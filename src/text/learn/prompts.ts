import { ROLES, SIDE_LABELS, armies, dice, number } from '../../rulebook/wording.js';
import { SIDES, type Losses, type Side } from '../../rules/side.js';
import type { Exercise, Option, Pairing } from '../../tutor/learn/exercise.js';

export function promptOf(exercise: Exercise): string {
  switch (exercise.kind) {
    case 'announce':
      return `How many dice may ${ROLES[exercise.side]} roll, at most?`;
    case 'throw':
      return 'Both sides roll together.';
    case 'pair':
      return 'Pair the dice.';
    case 'remove':
      return 'Take off the lost armies.';
    case 'predict':
      return 'Who loses armies on this roll?';
    case 'judge-dice':
      return `May ${ROLES[exercise.side]} roll ${dice(exercise.dice)} with ${armies(exercise.armies[exercise.side])}?`;
    case 'judge-look':
      return 'May the defender see this roll, then choose how many dice?';
    case 'judge-reroll':
      return `May ${ROLES[exercise.side]} show a card and re-roll a die?`;
    case 'move-in':
      return exercise.bound === 'least'
        ? 'Captured! How many armies must move in, at least?'
        : 'Captured! How many armies may move in, at most?';
    case 'favorite':
      return 'With these dice, who wins more pairs in the long run?';
    case 'hold':
      return 'To hold the territory, how many dice should the defender roll?';
  }
}

/** What must be known to answer, and the board cannot show. */
export function premiseOf(exercise: Exercise): string | null {
  if (exercise.kind !== 'judge-reroll') return null;
  const game = exercise.expert
    ? 'This time the table plays the optional expert rules.'
    : 'This is the standard game.';
  return `${game} The player holds the card of a territory in this battle.`;
}

export function labelOf(option: Option, { kind }: Exercise): string {
  if (typeof option === 'boolean') return option ? 'Allowed' : 'Not allowed';
  if (typeof option === 'string') return SIDE_LABELS[option];
  if (typeof option === 'number') return kind === 'move-in' ? armies(option) : dice(option);
  return lossesLabel(option);
}

export function lossesLabel(losses: Losses): string {
  if (losses.attacker === losses.defender) {
    return losses.attacker === 0 ? 'Nobody loses' : `Each side loses ${number(losses.attacker)}`;
  }
  return SIDES.filter((side) => losses[side] > 0)
    .map((side) => `${SIDE_LABELS[side]} loses ${number(losses[side])}`)
    .join(', ');
}

export const taskText = {
  options: 'Answers',
  yours: 'Your answer',
  right: 'The right answer',
  roll: 'Roll the dice',
  howToPair: 'Tap a red die, then the white die that it meets.',
  pickPartner: (face: number) => `Now tap the die that the ${face} meets.`,
  paired: (pairs: Pairing) => `${taskText.pairing(pairs)}. Now the next pair.`,
  pairing: (pairs: Pairing) =>
    pairs.map((pair) => `${pair.attacker} meets ${pair.defender}`).join(', '),
  pairNumber: (rank: number) => `pair ${rank + 1}`,
  howToRemove: 'Tap a side’s armies once for each that it loses.',
  takeOff: (side: Side, standing: number) =>
    `Take off one ${side} army (${number(standing)} standing)`,
  putBack: 'Put back',
  done: 'Done',
};
