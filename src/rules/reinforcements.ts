import type { BoxRules } from './box.js';
import { ALL_CONTINENTS, type Continent, CONTINENTS } from './map.js';

export function territoriesIn(continents: readonly Continent[]): number {
  return continents.reduce((sum, name) => sum + CONTINENTS[name].territories.length, 0);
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
