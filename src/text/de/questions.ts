import { number, plural } from './wording.js';
import type { BySide } from '../../rules/side.js';

export const setsTraded = (sets: number) =>
  `${plural(sets, 'wurde', 'wurden')} bisher ${number(sets)} ${plural(sets, 'Kartensatz', 'Kartensätze')} eingetauscht`;

export const questionText = {
  isNewGame: 'Neues Spiel beginnen?',
  newGameClears:
    'Das löscht diesen Zug und die Zahl der Kartensätze. Mit „Zurück“ kannst du danach beides wiederherstellen.',
  setUp: 'Ja, mit Hilfe beim Aufbau',
  skipSetUp: 'Ja, aber ohne Aufbau',
  keepGame: 'Nein, Spiel behalten',
  isItOn: 'Läuft das Spiel noch?',
  stillOn: (sets: number) =>
    sets > 0
      ? `Dieses Spiel ruht seit mindestens einem Tag. Darin ${setsTraded(sets)}.`
      : 'Dieses Spiel ruht seit mindestens einem Tag.',
  noNewGame: 'Nein, neues Spiel',
  yes: 'Ja, weiter',
  isRollMade: 'Zählt der letzte Wurf?',
  openRoll: ({ attacker, defender }: BySide<readonly (number | string)[]>) =>
    `Er wurde nie gewertet. Der Angreifer hat ${attacker.join(', ') || 'keine Würfel'} und der Verteidiger ${defender.join(', ') || 'keine Würfel'}.`,
  dropRoll: 'Nein, weglassen',
};
