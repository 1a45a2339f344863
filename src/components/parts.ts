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

interface Request<Part> {
  readonly promise: Promise<Part>;
  arrived?: { readonly part: Part };
  /** A screen waits for it. Otherwise it is only fetched ahead, and a failure is not kept. */
  isAwaited?: boolean;
  failure?: Error;
}

const requests = new Map<Loader<unknown>, Request<unknown>>();

function requestOnce<Part>(load: Loader<Part>): Request<Part> {
  const known = requests.get(load);
  if (known) return known as Request<Part>;
  const loaded = load();
  const request: Request<Part> = { promise: Promise.resolve(loaded) };
  if (!(loaded instanceof Promise)) request.arrived = { part: loaded };
  request.promise.then(
    (part) => (request.arrived = { part }),
    (cause: unknown) =>
      request.isAwaited
        ? (request.failure = new Error('A part did not load.', { cause }))
        : requests.delete(load),
  );
  requests.set(load, request);
  return request;
}

export const requestPart = <Part>(load: Loader<Part>) => requestOnce(load).promise;
export const isAtHand = (load: Loader<unknown>) => requestOnce(load).arrived !== undefined;

/** Suspends as `lazy` does. With `use`, a screen would never arrive inside the `act` of a host's tests. */
export function readPart<Part>(load: Loader<Part>): Part {
  const request = requestOnce(load);
  if (request.arrived) return request.arrived.part;
  request.isAwaited = true;
  throw request.failure ?? request.promise;
}

/** Forgets failed requests, so that the next try fetches them again. */
export function forgetFailures() {
  for (const [load, { failure }] of requests) if (failure) requests.delete(load);
}

export function useLoaders(): Loaders {
  const loaders = use(LoadersContext);
  if (!loaders) throw new Error('Words are only there inside <Tutor>.');
  return loaders;
}

/** Suspends until the part has loaded. */
export function usePart<Name extends keyof LanguageParts>(name: Name): LanguageParts[Name] {
  return readPart<LanguageParts[Name]>(useLoaders()[name]);
}

export const useWords = () => usePart('core');
export const usePanelWords = () => usePart('panels');
export const useRuleWords = () => usePart('rules');
export const useLearnWords = () => usePart('learn');
