import type { BoxId } from '../../rules/edition.js';
import { BOX_TEXT } from './boxes.js';

export const boxListText = {
  which: 'Mit welcher Ausgabe spielt ihr?',
  withTell: (box: BoxId) => `${BOX_TEXT[box].name}: ${BOX_TEXT[box].tell}`,
  none: 'Weiß nicht',
  noneTell: 'Wir fragen nach, wenn sich die Ausgaben unterscheiden',
  stars: 'Die Ausgaben mit Sternen auf den Karten (2008, 2010) behandeln wir nicht.',
  pickOnce: 'Wähle einmal deine Ausgabe, dann richtet sich jede Antwort danach.',
};
