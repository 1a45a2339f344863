import type { Territory } from './map.js';

/** The classic board. Each of its 83 borders is listed once, under the territory that comes first. */
const BORDERS: Readonly<Record<Territory, readonly Territory[]>> = {
  Alaska: ['Alberta', 'Kamchatka', 'Northwest Territory'],
  'Northwest Territory': ['Alberta', 'Greenland', 'Ontario'],
  Greenland: ['Iceland', 'Ontario', 'Quebec'],
  Alberta: ['Ontario', 'Western United States'],
  Ontario: ['Eastern United States', 'Quebec', 'Western United States'],
  Quebec: ['Eastern United States'],
  'Western United States': ['Central America', 'Eastern United States'],
  'Eastern United States': ['Central America'],
  'Central America': ['Venezuela'],
  Venezuela: ['Brazil', 'Peru'],
  Peru: ['Argentina', 'Brazil'],
  Brazil: ['Argentina', 'North Africa'],
  Argentina: [],
  Iceland: ['Great Britain', 'Scandinavia'],
  Scandinavia: ['Great Britain', 'Northern Europe', 'Ukraine'],
  Ukraine: ['Afghanistan', 'Middle East', 'Northern Europe', 'Southern Europe', 'Ural'],
  'Great Britain': ['Northern Europe', 'Western Europe'],
  'Northern Europe': ['Southern Europe', 'Western Europe'],
  'Western Europe': ['North Africa', 'Southern Europe'],
  'Southern Europe': ['Egypt', 'Middle East', 'North Africa'],
  'North Africa': ['Congo', 'East Africa', 'Egypt'],
  Egypt: ['East Africa', 'Middle East'],
  'East Africa': ['Congo', 'Madagascar', 'Middle East', 'South Africa'],
  Congo: ['South Africa'],
  'South Africa': ['Madagascar'],
  Madagascar: [],
  Ural: ['Afghanistan', 'China', 'Siberia'],
  Siberia: ['China', 'Irkutsk', 'Mongolia', 'Yakutsk'],
  Yakutsk: ['Irkutsk', 'Kamchatka'],
  Kamchatka: ['Irkutsk', 'Japan', 'Mongolia'],
  Irkutsk: ['Mongolia'],
  Mongolia: ['China', 'Japan'],
  Japan: [],
  Afghanistan: ['China', 'India', 'Middle East'],
  China: ['India', 'Siam'],
  'Middle East': ['India'],
  India: ['Siam'],
  Siam: ['Indonesia'],
  Indonesia: ['New Guinea', 'Western Australia'],
  'New Guinea': ['Eastern Australia', 'Western Australia'],
  'Western Australia': ['Eastern Australia'],
  'Eastern Australia': [],
};

/** The borders that each board has and the classic one lacks, or the other way round. */
const REDRAWN = {
  classic: [],
  // Inferred: the booklet's territory values (p. 13) equal the neighbor counts only with these.
  italian: [
    ['China', 'Middle East'],
    ['Afghanistan', 'India'],
    ['East Africa', 'Middle East'],
  ],
} satisfies Record<string, [Territory, Territory][]>;

export type Board = keyof typeof REDRAWN;

export function areNeighbors(one: Territory, other: Territory, board: Board = 'classic'): boolean {
  const lists = (from: Territory, to: Territory) => BORDERS[from].includes(to);
  const isRedrawn = REDRAWN[board].some(
    (ends: Territory[]) => one !== other && ends.includes(one) && ends.includes(other),
  );
  return (lists(one, other) || lists(other, one)) !== isRedrawn;
}

export function neighborsOf(territory: Territory, board: Board = 'classic'): Territory[] {
  return (Object.keys(BORDERS) as Territory[]).filter((other) =>
    areNeighbors(territory, other, board),
  );
}
