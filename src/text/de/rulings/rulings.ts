import type { RulingId, Topic } from '../../../rulebook/rulebook.js';
import { attacking } from './attacking.js';
import { cards } from './cards.js';
import { comparing } from './comparing.js';
import { odds } from './odds.js';
import { options } from './options.js';
import { rolling } from './rolling.js';
import { setUp } from './set-up.js';
import { turn } from './turn.js';
import { winning } from './winning.js';
import type { RulingWords } from '../../ruling-words.js';

export const RULING_WORDS: Readonly<Record<RulingId, RulingWords>> = {
  ...comparing,
  ...rolling,
  ...attacking,
  ...odds,
  ...setUp,
  ...turn,
  ...cards,
  ...winning,
  ...options,
};

export const TOPIC_WORDS: Readonly<Record<Topic['id'], { name: string; about: string }>> = {
  comparing: {
    name: 'Würfel vergleichen',
    about: 'Gleichstand, Paare und was ein Wurf kosten kann',
  },
  rolling: { name: 'Ansagen und würfeln', about: 'Wie viele Würfel, und wer zuerst würfelt' },
  attacking: { name: 'Angreifen und erobern', about: 'Aufhören, Nachziehen und die Figuren' },
  odds: { name: 'Chancen', about: 'Wer im Vorteil ist, und wie deutlich' },
  'set-up': { name: 'Spielaufbau', about: 'Spieler, Einheiten und Gebiete' },
  turn: { name: 'Einheiten und Züge', about: 'Verstärkung, Kontinente und Truppenbewegung' },
  cards: { name: 'Karten', about: 'Kartensätze, Eintauschen und besiegte Spieler' },
  winning: { name: 'Sieg und Fairplay', about: 'Missionen, Absprachen und Versehen' },
  options: { name: 'Varianten und Ausgaben', about: 'Profi-Regeln und andere Ausgaben' },
};
