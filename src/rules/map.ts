export const CONTINENTS = {
  Asia: {
    armies: 7,
    territories: [
      'Ural',
      'Siberia',
      'Yakutsk',
      'Kamchatka',
      'Irkutsk',
      'Mongolia',
      'Japan',
      'Afghanistan',
      'China',
      'Middle East',
      'India',
      'Siam',
    ],
  },
  'North America': {
    armies: 5,
    territories: [
      'Alaska',
      'Northwest Territory',
      'Greenland',
      'Alberta',
      'Ontario',
      'Quebec',
      'Western United States',
      'Eastern United States',
      'Central America',
    ],
  },
  Europe: {
    armies: 5,
    territories: [
      'Iceland',
      'Scandinavia',
      'Ukraine',
      'Great Britain',
      'Northern Europe',
      'Western Europe',
      'Southern Europe',
    ],
  },
  Africa: {
    armies: 3,
    territories: ['North Africa', 'Egypt', 'East Africa', 'Congo', 'South Africa', 'Madagascar'],
  },
  'South America': { armies: 2, territories: ['Venezuela', 'Peru', 'Brazil', 'Argentina'] },
  Australia: {
    armies: 2,
    territories: ['Indonesia', 'New Guinea', 'Western Australia', 'Eastern Australia'],
  },
} as const;

export type Continent = keyof typeof CONTINENTS;

export const ALL_CONTINENTS = Object.keys(CONTINENTS) as Continent[];

export type Territory = (typeof CONTINENTS)[Continent]['territories'][number];

export const TERRITORIES: Territory[] = Object.values(CONTINENTS).flatMap((it) => [
  ...it.territories,
]);

export function continentOf(territory: Territory): Continent | undefined {
  return ALL_CONTINENTS.find((name) =>
    CONTINENTS[name].territories.some((it: Territory) => it === territory),
  );
}
