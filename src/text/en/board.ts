import { armies, number, SIDE_LABELS } from './wording.js';
import type { Side } from '../../rules/side.js';
import type { DieMark, ShownDie } from '../../tutor/picture.js';
import { modification, pairMark, SITS_OUT } from './verdict.js';

const MARKS: Readonly<Record<DieMark, string>> = {
  higher: 'higher',
  lower: 'lower',
  tie: 'tie',
  spare: SITS_OUT,
};

export const boardText = {
  verdict: 'Verdict',
  sitsOut: MARKS.spare,
  pair: pairMark,
  /** What an option or a modifier did to a die, if anything. */
  change: ({ face, was, changedTo }: ShownDie) => {
    if (changedTo === null) return was === null ? '' : `was ${was}`;
    return changedTo > Number(face)
      ? `+${changedTo - Number(face)}`
      : `−${Number(face) - changedTo}`;
  },
  withChange: (die: ShownDie): string =>
    boardText.change(die) ? `${die.face} (${boardText.change(die)})` : String(die.face),
  offer: '★',
  lostOne: '−1',
  armies: (before: number | null, lost: number) => {
    if (before === null) return lost > 0 ? `loses ${lost}` : '';
    return lost > 0 ? `${number(before)} → ${armies(before - lost)}` : armies(before);
  },
  die: (side: Side, die: ShownDie) => {
    if (die.face === null) return `${SIDE_LABELS[side]} die, not rolled yet`;
    const shows = die.changedTo === null ? die.face : modification(Number(die.face), die.changedTo);
    const notes = [
      die.was !== null && `changed from ${die.was}`,
      die.mark && MARKS[die.mark],
      die.costsArmy && 'costs an army',
    ];
    return [`${SIDE_LABELS[side]} die ${shows}`, ...notes.filter(Boolean)].join(', ');
  },
};

export const padText = {
  legend: (side: Side) => ({ attacker: 'Attack', defender: 'Defense' })[side],

  add: (side: Side, face: number) => `Add ${side} die ${face}`,
  change: (side: Side, face: number) => `Change ${side} die to ${face}`,
  diceCount: (side: Side) => `${SIDE_LABELS[side]}’s dice`,
};

export const armiesText = {
  label: (side: Side) => `${SIDE_LABELS[side]}’s armies`,
  fewer: (side: Side) => `One ${side} army fewer`,
  more: (side: Side) => `One ${side} army more`,
  caption: (side: Side) => SIDE_LABELS[side],
  uncounted: 'armies',
};
