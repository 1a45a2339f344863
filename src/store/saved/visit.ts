// Saves what a page's address cannot say: whether it shows the reader's game or a preview.
import * as v from 'valibot';
import type { Address } from '../links/address.js';
import { openLink, returnTo } from '../links/open.js';
import type { Page, Preview } from '../page.js';
import type { Action } from '../state.js';
import { fieldsIn } from './format.js';
import { packedGame, packGame, unpackGame } from './packing.js';
import { parse } from './schemas.js';

const VERSION = 3;

const shown = v.object({
  game: v.pipe(
    packedGame,
    v.transform((packed) => unpackGame(packed)),
  ),
  source: v.picklist(['link', 'text', 'attributes']),
  isRoll: v.boolean(),
});

const visit = v.object({
  version: v.literal(VERSION),
  data: v.object({
    preview: v.nullable(v.object({ ...shown.entries, original: v.nullable(shown) })),
  }),
});

/** The text to keep with the page's address in the browser's history. */
export function encodeVisit({ preview }: Page): string {
  const pack = ({ game, source, isRoll }: Omit<Preview, 'original'>) => ({
    game: packGame(game),
    source,
    isRoll,
  });
  const packed = preview && {
    ...pack(preview),
    original: preview.original && pack(preview.original),
  };
  return JSON.stringify({ version: VERSION, data: { preview: packed } });
}

/** With a saved visit, the reader is returning to this address. Without one, it is a new link. */
export function openAddress(address: Address, text: string | null): Action {
  const read = parse(visit, fieldsIn(text));
  return read ? returnTo(address, read.data.preview) : openLink(address);
}
