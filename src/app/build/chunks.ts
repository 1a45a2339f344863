import type { Rolldown } from 'vite';
import { LANGUAGES } from '../../text/language.js';

const CORE_INDEX = /\/src\/text\/(\w+)\/core\.ts$/;
/** What a drawn roll needs too, and so must not wait for React. */
const WITHOUT_REACT =
  /\/src\/(rules\/|rulebook\/|text\/|components\/pips|store\/(rules|links\/(address|named|query|roll|rules))\.ts)/;
const SITE_ONLY =
  /\/src\/(app\/|store\/saved\/|screens\/imported-parts)|valibot|index\.html|preload/;

/** Gathers what a first verdict needs. Left alone, it falls into twenty small files that compress badly. */
export const CHUNKS: Rolldown.CodeSplittingOptions = {
  includeDependenciesRecursively: false,
  groups: [
    {
      // A language's core words: `core.ts` and the files that it gathers.
      name(id, context) {
        const index = [id, ...(context.getModuleInfo(id)?.importers ?? [])].find((it) =>
          CORE_INDEX.test(it),
        );
        return index ? `words-${CORE_INDEX.exec(index)?.[1]}` : null;
      },
    },
    { name: 'rules', test: WITHOUT_REACT, tags: ['$initial'] },
    {
      name: 'tutor',
      test: (id) => !SITE_ONLY.test(id) && !id.includes('/src/embed/'),
      tags: ['$initial'],
    },
  ],
};

/**
 * Hosts let other origins read `embed/`. A chunk that English does not need is tagged with the
 * languages that do, as in `rules.de-1a2b.js`, and the service worker waits until one is chosen.
 */
export function chunkFileName({ moduleIds }: Rolldown.PreRenderedChunk): string {
  const others = LANGUAGES.filter((language) => language !== 'en');
  const holds = (pattern: string) => moduleIds.some((id) => new RegExp(pattern).test(id));
  const needing = holds('/minisearch/')
    ? others
    : others.filter((language) => holds(`/src/(text|lookup)/${language}/`));
  return `embed/[name]${needing.map((language) => `.${language}`).join('')}-[hash].js`;
}
