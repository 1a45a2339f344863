import { defineElement } from '../define-element.js';
import { MODULES } from '../modules.js';

const site = new URL(/* @vite-ignore */ '.', import.meta.url).href;

/** Exported for a cached older release, whose own chunks are gone, to load this release's. */
export const loaders = MODULES;

async function latest(): Promise<typeof MODULES> {
  return (await import(/* @vite-ignore */ `${site}embed.module.js?${Date.now()}`)).loaders;
}

defineElement({
  site,
  load: (language) => MODULES.load(language).catch(async () => (await latest()).load(language)),
  loadPicture: (language) =>
    MODULES.loadPicture(language).catch(async () => (await latest()).loadPicture(language)),
  loadLatest: async (language) => (await latest()).load(language),
});
