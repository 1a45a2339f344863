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

const LEAST_REINFORCEMENTS = 3;

const STARTING_ARMIES: Readonly<Record<number, number>> = { 2: 40, 3: 35, 4: 30, 5: 25, 6: 20 };

export const PLAYER_COUNTS = Object.keys(STARTING_ARMIES).map(Number);

/** For each player. `null` for a number who cannot play. */
export function startingArmies(players: number): number | null {
  return STARTING_ARMIES[players] ?? null;
}

export function territoriesIn(continents: readonly Continent[]): number {
  return continents.reduce((sum, name) => sum + CONTINENTS[name].territories, 0);
}

/** `territories` counts all that are held, those of the continents too. */
export function reinforcements(territories: number, continents: readonly Continent[]) {
  const forTerritories = Math.max(LEAST_REINFORCEMENTS, Math.floor(territories / 3));
  const forContinents = continents.reduce((sum, name) => sum + CONTINENTS[name].armies, 0);
  return { forTerritories, forContinents, total: forTerritories + forContinents };
}
