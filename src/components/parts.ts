import { createContext, use } from 'react';
import type { Search } from '../lookup/search.js';
import type { Words } from '../text/words.js';

/** A language's words and search, in parts that need no React and are fetched when first used. */
export interface LanguageParts extends Words {
  readonly search: Search;
}

export type Loaders = {
  readonly [Name in keyof LanguageParts]: () => LanguageParts[Name] | Promise<LanguageParts[Name]>;
};

/** The loaders of the language in force. */
export const LoadersContext = createContext<Loaders | null>(null);

type Loader<Part> = () => Part | Promise<Part>;

const requests = new Map<Loader<unknown>, Promise<unknown>>();
const failed = new Set<Loader<unknown>>();

/** Loads a part once. The promise is marked as fulfilled so that `use` reads it without suspending. */
export function requestPart<Part>(load: Loader<Part>): Promise<Part> {
  const known = requests.get(load);
  if (known) return known as Promise<Part>;
  const loaded = load();
  const request = Promise.resolve(loaded);
  const fulfill = (value: Part) => Object.assign(request, { status: 'fulfilled', value });
  if (loaded instanceof Promise) request.then(fulfill, () => failed.add(load));
  else void fulfill(loaded);
  requests.set(load, request);
  return request;
}

export function isAtHand(load: Loader<unknown>): boolean {
  return 'value' in requestPart(load);
}

/** Forgets failed requests, so that the next try fetches them again. */
export function forgetFailures() {
  for (const load of failed) requests.delete(load);
  failed.clear();
}

export function useLoaders(): Loaders {
  const loaders = use(LoadersContext);
  if (!loaders) throw new Error('Words are only there inside <Tutor>.');
  return loaders;
}

/** Suspends until the part has loaded. */
export function usePart<Name extends keyof LanguageParts>(name: Name): LanguageParts[Name] {
  return use(requestPart<LanguageParts[Name]>(useLoaders()[name]));
}

export const useWords = () => usePart('core');
export const usePanelWords = () => usePart('panels');
export const useRuleWords = () => usePart('rules');
export const useLearnWords = () => usePart('learn');
