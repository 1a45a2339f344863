import { armies, number, SIDE_LABELS, OF_ROLES } from './wording.js';
import type { Side } from '../../rules/side.js';
import type { DieMark, ShownDie } from '../../tutor/picture.js';
import { modification, pairMark, SITS_OUT } from './verdict.js';

const MARKS: Readonly<Record<DieMark, string>> = {
  higher: 'più alto',
  lower: 'più basso',
  tie: 'pareggio',
  spare: SITS_OUT,
};

export const boardText = {
  verdict: 'Verdetto',
  sitsOut: MARKS.spare,
  pair: pairMark,
  /** What an option or a modifier did to a die, if anything. */
  change: ({ face, was, changedTo }: ShownDie) => {
    if (changedTo === null) return was === null ? '' : `era ${was}`;
    return changedTo > Number(face)
      ? `+${changedTo - Number(face)}`
      : `−${Number(face) - changedTo}`;
  },
  withChange: (die: ShownDie): string =>
    boardText.change(die) ? `${die.face} (${boardText.change(die)})` : String(die.face),
  offer: '★',
  lostOne: '−1',
  armies: (before: number | null, lost: number) => {
    if (before === null) return lost > 0 ? `perde ${lost}` : '';
    return lost > 0 ? `${number(before)} → ${armies(before - lost)}` : armies(before);
  },
  die: (side: Side, die: ShownDie) => {
    if (die.face === null) return `Dado ${OF_ROLES[side]}, non ancora lanciato`;
    const shows = die.changedTo === null ? die.face : modification(Number(die.face), die.changedTo);
    const notes = [
      die.was !== null && `prima era ${die.was}`,
      die.mark && MARKS[die.mark],
      die.costsArmy && 'costa un’armata',
    ];
    return [`Dado ${OF_ROLES[side]}: ${shows}`, ...notes.filter(Boolean)].join(', ');
  },
};

export const padText = {
  legend: (side: Side) => ({ attacker: 'Attacco', defender: 'Difesa' })[side],

  add: (side: Side, face: number) => `Aggiungi un ${face} ai dadi ${OF_ROLES[side]}`,
  change: (side: Side, face: number) => `Cambia in ${face} il dado ${OF_ROLES[side]}`,
  diceCount: (side: Side) => `Dadi ${OF_ROLES[side]}`,
};

export const armiesText = {
  label: (side: Side) => `Armate ${OF_ROLES[side]}`,
  fewer: (side: Side) => `Un’armata ${OF_ROLES[side]} in meno`,
  more: (side: Side) => `Un’armata ${OF_ROLES[side]} in più`,
  caption: (side: Side) => SIDE_LABELS[side],
  uncounted: 'armate',
};
