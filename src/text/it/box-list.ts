import type { BoxId } from '../../rules/edition.js';
import { BOX_TEXT } from './boxes.js';

export const boxListText = {
  which: 'Quale edizione hai sul tavolo?',
  withTell: (box: BoxId) => `${BOX_TEXT[box].name}: ${BOX_TEXT[box].tell.toLowerCase()}`,
  none: 'Non lo so',
  noneTell: 'Te lo chiederemo quando le edizioni non concordano',
  stars: 'Non trattiamo le edizioni con le stelle sulle carte (2008, 2010).',
  pickOnce: 'Scegli la tua una volta sola e ogni risposta ne terrà conto.',
};
