import { armies, dice, ROLES, SIDE_LABELS, withArticle } from '../wording.js';
import { capitalize } from '../../formats.js';
import { type Side } from '../../../rules/side.js';
import type { Exercise, Option, Pairing } from '../../../tutor/learn/exercise.js';
import type { Territory } from '../../../rules/map.js';
import { placeName, thePlace } from '../names.js';
import { lossesInShort } from '../verdict.js';

export function promptOf(exercise: Exercise, prize: Territory): string {
  switch (exercise.kind) {
    case 'announce':
      return `Quanti dadi può lanciare al massimo ${ROLES[exercise.side]}?`;
    case 'throw':
      return `Lancia i dadi! In palio: ${thePlace(prize)}.`;
    case 'pair':
      return 'Abbina i dadi.';
    case 'remove':
      return 'Togli le armate perse.';
    case 'predict':
      return 'Chi perde che cosa?';
    case 'judge-look':
      return 'Il difensore può vedere questo lancio e poi scegliere quanti dadi usare?';
    case 'judge-reroll':
      return `${capitalize(ROLES[exercise.side])} può usare una carta per rilanciare?`;
    case 'move-in':
      return exercise.bound === 'least'
        ? 'Conquistato! Quante armate devono occuparlo, come minimo?'
        : 'Quante armate possono occuparlo, al massimo?';
    case 'favorite':
      return 'Con questi dadi, chi vince più confronti alla lunga?';
    case 'hold':
      return 'Per tenere il territorio, quanti dadi dovrebbe lanciare il difensore?';
  }
}

/** What must be known to answer, and the board cannot show. */
export function premiseOf(exercise: Exercise): string | null {
  return exercise.kind === 'judge-reroll' && exercise.expert
    ? 'A questo tavolo si usano le regole facoltative per esperti.'
    : null;
}

export function labelOf(option: Option, { kind }: Exercise): string {
  if (typeof option === 'boolean') return option ? 'Si può' : 'Non si può';
  if (typeof option === 'string') return SIDE_LABELS[option];
  if (typeof option === 'number') return kind === 'move-in' ? armies(option) : dice(option);
  return lossesInShort(option);
}

export const taskText = {
  options: 'Risposte',
  roll: 'Lancia i dadi',
  howToPair: 'Trascina un dado sul suo avversario, o toccali entrambi.',
  pickPartner: (face: number) => `Ora tocca il dado che va contro ${withArticle(face)}.`,
  nextPair: 'Ora forma la coppia successiva.',
  pairing: (pairs: Pairing) =>
    pairs.map((pair) => `${pair.attacker} contro ${pair.defender}`).join(', '),
  pairNumber: (rank: number) => `coppia ${rank + 1}`,
  howToRemove: 'Tocca un territorio una volta per ogni armata che perde.',
  threeDefenseDice:
    'Questa lezione insegna il Risk classico. Con le tue regole il difensore lancia fino a tre dadi.',
  whatCardsAre: 'Conquistando ottieni carte, che poi valgono armate.',
  holdsCard: (side: Side, place: Territory) =>
    `${capitalize(ROLES[side])} ha la carta «${placeName(place)}».`,
  back: 'Torna alla domanda',
  putBack: 'Rimetti',
  done: 'Fatto',
};
