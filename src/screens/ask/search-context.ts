import { createContext, use } from 'react';
import type { Search } from '../context.js';

export const SearchContext = createContext<Search | null>(null);

export function useSearch(): Search {
  const search = use(SearchContext);
  if (!search) throw new Error('The search is only there inside <AskScreen>.');
  return search;
}
