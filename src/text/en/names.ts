import type { Card } from '../../rules/cards.js';
import type { Continent, Territory } from '../../rules/map.js';

/** In English, a place's id is its name. */
export const placeName = (place: Territory | Continent): string => place;

export const CARD_NAMES: Readonly<Record<Card, string>> = {
  infantry: 'Infantry',
  cavalry: 'Cavalry',
  artillery: 'Artillery',
  wild: 'Wild',
};
