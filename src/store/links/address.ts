import type { Named } from './named.js';
import { readQuery, withoutTrailingPunctuation, withPlainSeparators } from './query.js';

/** What a link, a widget's attributes and an iframe's query all come down to. */
export interface Address {
  readonly view: string;
  readonly subject: string | null;
  readonly params: Params;
  /** A part of a link that was cut short or garbled on its way. */
  readonly damage?: string | null;
}

export type Params = Named<(typeof LINK_PARAM_NAMES | typeof ENTRY_NAMES)[number]>;

export const PARAM_NAMES = [
  'attacker',
  'defender',
  'armies',
  'stop-at',
  'q',
  'box',
  'variant',
  'options',
  'changes',
] as const;

/** A link also records the reader's progress on a page, which a widget's owner does not set. */
const LINK_PARAM_NAMES = [
  ...PARAM_NAMES,
  'unsettled',
  'claim',
  'dice',
  'frame',
  'play',
  'as',
  'reading',
  'swap',
  'lang',
] as const;

/** The fields of a ruling's tool. On pages without a tool they are ignored as unknown parameters. */
export const ENTRY_NAMES = [
  'armies',
  'players',
  'territories',
  'continents',
  'set',
  'cards',
  'places',
  'defenders',
] as const;

export function parseHash(hash: string): Address {
  const hasTool = /^#?(\/|%2F)*(rules|ask|setup)/i.test(hash);
  const names = [...LINK_PARAM_NAMES, ...(hasTool ? ENTRY_NAMES : [])];
  // Some sites add a second fragment of their own.
  const [link = ''] = withPlainSeparators(hash.replace(/^#/, ''), names).split('#');
  const [path = ''] = link.split(/[?&]/, 1);
  const [view = '', ...subject] = withoutTrailingPunctuation(decodePercents(path))
    .split('/')
    .filter(Boolean);
  const { values, damage } = readQuery(link.slice(path.length + 1), names);
  return { view, subject: subject.join('/') || null, params: values, damage };
}

/** Unlike `decodeURIComponent`, this never throws. */
function decodePercents(text: string): string {
  return new URLSearchParams(`=${text}`).get('') ?? '';
}

export function formatHash({ view, subject, params }: Address): string {
  // Chat apps take a final dot for the end of the sentence.
  const query = new URLSearchParams(params).toString().replaceAll('%2C', ',').replace(/\.$/, '%2E');
  return `#/${view}${subject === null ? '' : `/${subject}`}${query && `?${query}`}`;
}

/** Lowercases values and normalizes dashes, which phones and forums change. `q` is left as typed. */
export function tidyAddress<Name extends string>({
  q,
  ...params
}: Named<Name | 'q'>): Named<Name | 'q'> {
  const entries = Object.entries(params as Record<string, string>).map(([name, value]) => [
    name,
    value
      .trim()
      .toLowerCase()
      .replaceAll(/\p{Dash}/gu, '-'),
  ]);
  return { ...Object.fromEntries(entries), ...(q !== undefined && { q }) };
}
