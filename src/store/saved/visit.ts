// What a page shows that its address cannot say: whether it is the reader's game, or which preview.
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

/** To be kept with the page's address, in the browser's history. */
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

/** An address that comes with a visit is one that the reader has been at. Any other is a link. */
export function openAddress(address: Address, text: string | null): Action {
  const read = parse(visit, fieldsIn(text));
  return read ? returnTo(address, read.data.preview) : openLink(address);
}
