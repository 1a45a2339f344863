import type { Given } from '../../rulebook/given.js';
import { CARD_SYMBOLS } from '../../rules/cards.js';
import { ALL_CONTINENTS, TERRITORIES } from '../../rules/map.js';
import { type Entered, numberOrText } from '../../rules/typed.js';
import type { Fault } from '../page.js';
import { ENTRY_NAMES, type Params } from './address.js';
import { readRoute } from './table.js';

const slugOf = (name: string) => name.toLowerCase().replaceAll(/[\s_]+/g, '-');

/** What a link enters in a ruling's tool. Counts stay as written, for the tool to check. */
export function readEntries(params: Params): { entries: Given | null; faults: Fault[] } {
  const faults: Fault[] = [];
  function readNames<Name extends string>(
    param: 'continents' | 'cards' | 'places',
    known: readonly Name[],
  ): Name[] | undefined {
    const written = params[param]?.split(',').filter(Boolean);
    const names = written?.flatMap((it) =>
      known.filter((name) => slugOf(name) === slugOf(it.trim())),
    );
    if (names?.length !== written?.length) {
      faults.push({ part: 'link', value: `${param}=${params[param]}` });
    }
    return names;
  }

  const continents = readNames('continents', ALL_CONTINENTS);
  const entries = {
    armies: params.armies,
    players: params.players,
    territories: params.territories,
    continents: continents && [...new Set(continents)],
    set: params.set,
    cards: readNames('cards', CARD_SYMBOLS),
    places: readNames('places', TERRITORIES),
    defenders: params.defenders === undefined ? undefined : readRoute(params.defenders),
  };
  return { entries: ENTRY_NAMES.some((name) => name in params) ? entries : null, faults };
}

export function writeEntries(entries: Given): Params {
  const count = (typed: Entered) => String(numberOrText(String(typed)));
  return Object.fromEntries(
    ENTRY_NAMES.flatMap((name) => {
      const value = entries[name];
      if (value === undefined) return [];
      if (typeof value !== 'object') return [[name, count(value)]];
      const listed = name === 'defenders' ? value.map(count).join('-') : slugOf(value.join(','));
      return [[name, listed]];
    }),
  );
}
