import { armies, number, ofSide, SIDE_LABELS } from './wording.js';
import type { Side } from '../../rules/side.js';
import type { DieMark, ShownDie } from '../../tutor/picture.js';
import { modification, pairMark, SITS_OUT } from './verdict.js';

const MARKS: Readonly<Record<DieMark, string>> = {
  higher: 'höher',
  lower: 'niedriger',
  tie: 'Gleichstand',
  spare: SITS_OUT,
};

export const boardText = {
  verdict: 'Ergebnis',
  sitsOut: MARKS.spare,
  pair: pairMark,
  /** What an option or a modifier did to a die, if anything. */
  change: ({ face, was, changedTo }: ShownDie) => {
    if (changedTo === null) return was === null ? '' : `war ${was}`;
    return changedTo > Number(face)
      ? `+${changedTo - Number(face)}`
      : `−${Number(face) - changedTo}`;
  },
  withChange: (die: ShownDie): string =>
    boardText.change(die) ? `${die.face} (${boardText.change(die)})` : String(die.face),
  offer: '★',
  lostOne: '−1',
  armies: (before: number | null, lost: number) => {
    if (before === null) return lost > 0 ? `verliert ${lost}` : '';
    return lost > 0 ? `${number(before)} → ${armies(before - lost)}` : armies(before);
  },
  die: (side: Side, die: ShownDie) => {
    if (die.face === null) return `Würfel ${ofSide(side)}, noch nicht geworfen`;
    const shows = die.changedTo === null ? die.face : modification(Number(die.face), die.changedTo);
    const notes = [
      die.was !== null && `vorher ${die.was}`,
      die.mark && MARKS[die.mark],
      die.costsArmy && 'kostet eine Einheit',
    ];
    return [`Würfel ${ofSide(side)}: ${shows}`, ...notes.filter(Boolean)].join(', ');
  },
};

export const padText = {
  legend: (side: Side) => ({ attacker: 'Angriff', defender: 'Abwehr' })[side],

  add: (side: Side, face: number) => `Eine ${face} für den ${SIDE_LABELS[side]} eingeben`,
  change: (side: Side, face: number) => `Würfel ${ofSide(side)} auf ${face} ändern`,
  diceCount: (side: Side) => `Würfel ${ofSide(side)}`,
};

export const armiesText = {
  label: (side: Side) => `Einheiten ${ofSide(side)}`,
  fewer: (side: Side) => `Eine Einheit weniger beim ${SIDE_LABELS[side]}`,
  more: (side: Side) => `Eine Einheit mehr beim ${SIDE_LABELS[side]}`,
  caption: (side: Side) => SIDE_LABELS[side],
  /** "Einheiten" is too wide for the field. */
  uncounted: 'Truppen',
};
