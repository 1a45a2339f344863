import type { BoxRules } from './box.js';

export const CONTINENTS = {
  Asia: { armies: 7, territories: 12 },
  'North America': { armies: 5, territories: 9 },
  Europe: { armies: 5, territories: 7 },
  Africa: { armies: 3, territories: 6 },
  'South America': { armies: 2, territories: 4 },
  Australia: { armies: 2, territories: 4 },
};

export type Continent = keyof typeof CONTINENTS;

export const ALL_CONTINENTS = Object.keys(CONTINENTS) as Continent[];

export function territoriesIn(continents: readonly Continent[]): number {
  return continents.reduce((sum, name) => sum + CONTINENTS[name].territories, 0);
}

/** `territories` counts all that are held, those of the continents too. */
export function reinforcements(
  territories: number,
  continents: readonly Continent[],
  rules: BoxRules,
) {
  const forTerritories = Math.max(rules.leastReinforcement, Math.floor(territories / 3));
  const forContinents = continents.map((name) => CONTINENTS[name].armies);
  return { forTerritories, forContinents };
}

/** The most territories that can be held without holding any further continent whole. */
export function mostTerritoriesWith(continents: readonly Continent[]): number {
  return territoriesIn(ALL_CONTINENTS) - (ALL_CONTINENTS.length - continents.length);
}
