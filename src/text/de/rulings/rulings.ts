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
  comparing: { name: 'Comparing the dice', about: 'Ties, pairs and what a roll can cost' },
  rolling: { name: 'Announcing and rolling', about: 'How many dice, and who rolls first' },
  attacking: { name: 'Attacking and capturing', about: 'Stopping, moving in, and the pieces' },
  odds: { name: 'Odds', about: 'Who has the edge, and by how much' },
  'set-up': { name: 'Setting up', about: 'Players, armies and territories' },
  turn: { name: 'Armies and moves', about: 'New armies, continents and fortifying' },
  cards: { name: 'Cards', about: 'Sets, trades and knock-outs' },
  winning: { name: 'Winning, and the table', about: 'Missions, deals and slips' },
  options: { name: 'Options and editions', about: 'Expert rules and other boxes' },
};
