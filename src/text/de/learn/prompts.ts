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
      return `Wie viele Würfel darf ${ROLES[exercise.side]} höchstens nehmen?`;
    case 'throw':
      return `Würfle um das Gebiet ${placeName(prize)}!`;
    case 'pair':
      return 'Ordne die Würfel zu Paaren.';
    case 'remove':
      return 'Nimm die verlorenen Einheiten weg.';
    case 'predict':
      return 'Wer verliert was?';
    case 'judge-look':
      return 'Darf der Verteidiger erst diesen Wurf sehen und dann die Zahl seiner Würfel wählen?';
    case 'judge-reroll':
      return `Darf ${ROLES[exercise.side]} eine Karte nutzen, um neu zu würfeln?`;
    case 'move-in':
      return exercise.bound === 'least'
        ? 'Erobert! Wie viele müssen mindestens nachziehen?'
        : 'Wie viele dürfen höchstens nachziehen?';
    case 'favorite':
      return 'Wer gewinnt mit diesen Würfeln auf Dauer mehr Paare?';
    case 'hold':
      return 'Wie viele Würfel sollte der Verteidiger nehmen, um das Gebiet zu halten?';
  }
}

/** What must be known to answer, and the board cannot show. */
export function premiseOf(exercise: Exercise): string | null {
  return exercise.kind === 'judge-reroll' && exercise.expert
    ? 'An diesem Tisch gelten die optionalen Profi-Regeln.'
    : null;
}

export function labelOf(option: Option, { kind }: Exercise): string {
  if (typeof option === 'boolean') return option ? 'Erlaubt' : 'Nicht erlaubt';
  if (typeof option === 'string') return SIDE_LABELS[option];
  if (typeof option === 'number') return kind === 'move-in' ? armies(option) : dice(option);
  return lossesInShort(option);
}

export const taskText = {
  options: 'Antworten',
  roll: 'Würfeln',
  howToPair: 'Zieh einen Würfel auf seinen Partner oder tippe beide an.',
  pickPartner: (face: number) => `Tippe jetzt auf den Partner der ${face}.`,
  nextPair: 'Bilde jetzt das nächste Paar.',
  pairing: (pairs: Pairing) =>
    pairs.map((pair) => `${pair.attacker} trifft auf ${pair.defender}`).join(', '),
  pairNumber: (rank: number) => `Paar ${rank + 1}`,
  howToRemove: 'Tippe für jede verlorene Einheit einmal auf ihr Gebiet.',
  threeDefenseDice:
    'Diese Lektion zeigt das klassische Risiko. Nach deinen Regeln darf der Verteidiger bis zu drei Würfel nehmen.',
  whatCardsAre: 'Fürs Erobern gibt es Karten, die später Einheiten bringen.',
  holdsCard: (side: Side, place: Territory) =>
    `${capitalize(ROLES[side])} hat die Karte „${placeName(place)}“.`,
  back: 'Zurück zur Frage',
  putBack: 'Zurücklegen',
  done: 'Fertig',
};
