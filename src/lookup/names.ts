import type { Continent, Territory } from '../rules/map.js';

/** What players call a place, besides its name on the board. */
export const PLACE_NAMES: Readonly<Partial<Record<Territory | Continent, string>>> = {
  'Northwest Territory': 'northwest north-west north-west-territory nwt nw-territory',
  'Western United States': `western-us west-us western-usa west-usa western-states
    west-united-states`,
  'Eastern United States': `eastern-us east-us eastern-usa east-usa eastern-states
    east-united-states`,
  'Central America': 'mexico',
  Quebec: 'eastern-canada',
  'Great Britain': 'britain uk england gb',
  Scandinavia: 'sweden norway',
  Ukraine: 'russia',
  'Northern Europe': 'north-europe n-europe',
  'Western Europe': 'west-europe w-europe',
  'Southern Europe': 'south-europe s-europe',
  'North Africa': 'northern-africa n-africa west-africa',
  'East Africa': 'eastern-africa e-africa',
  'South Africa': 'southern-africa s-africa',
  Congo: 'central-africa',
  'Middle East': 'mideast mid-east',
  Siam: 'southeast-asia south-east-asia thailand',
  'New Guinea': 'papua papua-new-guinea',
  'Western Australia': 'west-australia w-australia',
  'Eastern Australia': 'east-australia e-australia',
  'North America': 'n-america',
  'South America': 's-america',
  Australia: 'oceania aussie aus oz',
};

/** Each word's index is its value. */
export const ORDINAL_NAMES = `zeroth first second third fourth fifth sixth seventh eighth ninth
  tenth eleventh twelfth thirteenth fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth
  twentieth`;
export const TENS_NAMES = 'zero ten twenty thirty forty fifty sixty seventy eighty ninety hundred';

/** What other boards print on a territory. */
const ON_OTHER_BOARDS: Readonly<Record<string, Territory>> = {
  Russia: 'Ukraine',
  'Eastern Canada': 'Quebec',
  'Central Africa': 'Congo',
  'Southeast Asia': 'Siam',
  Thailand: 'Siam',
  Mexico: 'Central America',
};

export function otherNamesIn(words: string): Partial<Record<Territory, string>> | undefined {
  const used = Object.entries(ON_OTHER_BOARDS).filter(([name]) =>
    words.replaceAll(' ', '').includes(name.toLowerCase().replaceAll(' ', '')),
  );
  return used.length > 0 ? Object.fromEntries(used.map(([name, it]) => [it, name])) : undefined;
}
