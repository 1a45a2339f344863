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
    name: 'Confrontare i dadi',
    about: 'Pareggi, coppie e quanto può costare un lancio',
  },
  rolling: { name: 'Dichiarare e lanciare', about: 'Quanti dadi, e chi lancia per primo' },
  attacking: {
    name: 'Attaccare e conquistare',
    about: 'Quando fermarsi, come occupare, le pedine',
  },
  odds: { name: 'Probabilità', about: 'Chi è favorito, e di quanto' },
  'set-up': { name: 'Preparazione', about: 'Giocatori, armate e territori' },
  turn: {
    name: 'Rinforzi e spostamenti',
    about: 'Nuove armate, continenti e spostamento strategico',
  },
  cards: { name: 'Carte', about: 'Tris, quando giocarli, eliminazioni' },
  winning: { name: 'Vittoria e vita al tavolo', about: 'Obiettivi, patti e sviste' },
  options: { name: 'Varianti ed edizioni', about: 'Regole per esperti e altre edizioni' },
};
