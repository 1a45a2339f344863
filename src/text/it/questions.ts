import { number, plural } from './wording.js';
import type { BySide } from '../../rules/side.js';

export const setsTraded = (sets: number) =>
  `${plural(sets, 'è stato giocato', 'sono stati giocati')} ${number(sets)} tris`;

export const questionText = {
  isNewGame: 'Vuoi iniziare una nuova partita?',
  newGameClears:
    'Così si azzerano questo turno e il conto dei tris. Dopo potrai recuperarli con «Annulla».',
  setUp: 'Sì, e aiutaci a prepararla',
  skipSetUp: 'Sì, ma salta la preparazione',
  keepGame: 'No, tieni questa partita',
  isItOn: 'La partita è ancora in corso?',
  stillOn: (sets: number) =>
    sets > 0
      ? `Nessuno tocca questa partita da almeno un giorno. Finora ${setsTraded(sets)}.`
      : 'Nessuno tocca questa partita da almeno un giorno.',
  noNewGame: 'No, iniziane una nuova',
  yes: 'Sì, continua',
  isRollMade: 'L’ultimo lancio vale?',
  openRoll: ({ attacker, defender }: BySide<readonly (number | string)[]>) =>
    `Non è mai stato risolto. Dadi dell’attaccante: ${attacker.join(', ') || 'nessuno'}. Dadi del difensore: ${defender.join(', ') || 'nessuno'}.`,
  dropRoll: 'No, scartalo',
};
