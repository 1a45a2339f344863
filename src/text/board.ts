import { SIDE_LABELS, armies, number } from '../rulebook/wording.js';
import type { Side } from '../rules/side.js';
import type { Mark, ShownDie } from '../tutor/picture.js';
import { modification } from './verdict.js';

const MARKS: Readonly<Record<Mark, string>> = {
  higher: 'higher',
  lower: 'lower',
  tie: 'tie',
  spare: 'spare',
};

export const boardText = {
  verdict: 'Verdict',
  marks: MARKS,
  lostOne: '−1',
  armies: (before: number | null, lost: number) => {
    if (before === null) return lost > 0 ? `loses ${lost}` : '';
    return lost > 0 ? `${number(before)} → ${armies(before - lost)}` : armies(before);
  },
  die: (side: Side, die: ShownDie) => {
    if (die.face === null) return `${SIDE_LABELS[side]} die, not rolled yet`;
    const shows = die.changedTo === null ? die.face : modification(Number(die.face), die.changedTo);
    const notes = [die.mark && MARKS[die.mark], die.costsArmy && 'costs an army'];
    return [`${SIDE_LABELS[side]} die ${shows}`, ...notes.filter(Boolean)].join(', ');
  },
};

export const padText = {
  legend: (side: Side) => `${SIDE_LABELS[side]} rolled`,
  changing: 'Tap its new face, or remove it',
  add: (side: Side, face: number) => `Add ${side} die ${face}`,
  change: (side: Side, face: number) => `Change ${side} die to ${face}`,
  takeBack: (side: Side) => `Take back ${side} die`,
  diceCount: (side: Side) => `${SIDE_LABELS[side]}’s dice to roll`,
};

export const armiesText = {
  label: (side: Side) => `${SIDE_LABELS[side]}’s armies`,
  fewer: (side: Side) => `One ${side} army fewer`,
  more: (side: Side) => `One ${side} army more`,
  countAll: 'Count every army on the territory, the one that stays behind too.',
};
