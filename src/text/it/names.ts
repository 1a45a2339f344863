import type { Card } from '../../rules/cards.js';
import type { Continent, Territory } from '../../rules/map.js';
import { and } from './wording.js';

type Place = Territory | Continent;

const PLACE_NAMES: Readonly<Record<Place, string>> = {
  Alaska: 'Alaska',
  'Northwest Territory': 'Territori del Nord Ovest',
  Greenland: 'Groenlandia',
  Alberta: 'Alberta',
  Ontario: 'Ontario',
  Quebec: 'Quebec',
  'Western United States': 'Stati Uniti Occidentali',
  'Eastern United States': 'Stati Uniti Orientali',
  'Central America': 'America Centrale',
  Venezuela: 'Venezuela',
  Peru: 'Perù',
  Brazil: 'Brasile',
  Argentina: 'Argentina',
  Iceland: 'Islanda',
  Scandinavia: 'Scandinavia',
  Ukraine: 'Ucraina',
  'Great Britain': 'Gran Bretagna',
  'Northern Europe': 'Europa Settentrionale',
  'Western Europe': 'Europa Occidentale',
  'Southern Europe': 'Europa Meridionale',
  'North Africa': 'Africa del Nord',
  Egypt: 'Egitto',
  'East Africa': 'Africa Orientale',
  Congo: 'Congo',
  'South Africa': 'Africa del Sud',
  Madagascar: 'Madagascar',
  Ural: 'Urali',
  Siberia: 'Siberia',
  Yakutsk: 'Jacuzia',
  Kamchatka: 'Kamchatka',
  Irkutsk: 'Cita',
  Mongolia: 'Mongolia',
  Japan: 'Giappone',
  Afghanistan: 'Afghanistan',
  China: 'Cina',
  'Middle East': 'Medio Oriente',
  India: 'India',
  Siam: 'Siam',
  Indonesia: 'Indonesia',
  'New Guinea': 'Nuova Guinea',
  'Western Australia': 'Australia Occidentale',
  'Eastern Australia': 'Australia Orientale',
  'North America': 'Nord America',
  'South America': 'Sud America',
  Europe: 'Europa',
  Africa: 'Africa',
  Asia: 'Asia',
  Australia: 'Oceania',
};

export const placeName = (place: Place): string => PLACE_NAMES[place];

type Article = '' | 'il ' | 'la ' | 'l’' | 'i ' | 'gli ';

/** Any other name takes "l’" before a vowel, or else "la". */
const ARTICLES: Readonly<Partial<Record<Place, Article>>> = {
  'Northwest Territory': 'i ',
  Quebec: 'il ',
  'Western United States': 'gli ',
  'Eastern United States': 'gli ',
  Venezuela: 'il ',
  Peru: 'il ',
  Brazil: 'il ',
  Congo: 'il ',
  Madagascar: 'il ',
  Ural: 'gli ',
  Irkutsk: '',
  Japan: 'il ',
  'Middle East': 'il ',
  Siam: 'il ',
  'North America': 'il ',
  'South America': 'il ',
};

const articleOf = (place: Place): Article =>
  ARTICLES[place] ?? (/^[AEIOU]/.test(placeName(place)) ? 'l’' : 'la ');

/** What each article becomes when it is joined to "a" or "da". */
const JOINED: Readonly<Record<Article, string>> = {
  '': ' ',
  'il ': 'l ',
  'la ': 'lla ',
  'l’': 'll’',
  'i ': 'i ',
  'gli ': 'gli ',
};

export const thePlace = (place: Place) => `${articleOf(place)}${placeName(place)}`;
export const toPlace = (place: Place) => `a${JOINED[articleOf(place)]}${placeName(place)}`;
export const fromPlace = (place: Place) => `da${JOINED[articleOf(place)]}${placeName(place)}`;
export const isPlural = (place: Place) => ['i ', 'gli '].includes(articleOf(place));

export const CARD_NAMES: Readonly<Record<Card, string>> = {
  infantry: 'Fante',
  cavalry: 'Cavaliere',
  artillery: 'Cannone',
  wild: 'Jolly',
};

export const listCards = (cards: readonly Card[]) =>
  and(cards.map((card) => CARD_NAMES[card].toLowerCase()));
