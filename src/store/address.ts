import { readNamed, type Named } from './named.js';

/** What a link, a widget's attributes and an iframe's query all come down to. */
export interface Address {
  readonly view: string;
  readonly subject: string | null;
  readonly params: Named<(typeof LINK_PARAM_NAMES)[number]>;
}

export const PARAM_NAMES = [
  'attacker',
  'defender',
  'armies',
  'stop-at',
  'q',
  'variant',
  'options',
  'changes',
] as const;

/** A link also holds how far the user has got, which is nothing for a widget's owner to set. */
const LINK_PARAM_NAMES = [...PARAM_NAMES, 'unsettled', 'claim', 'frame'] as const;

export function parseHash(hash: string): Address {
  const [path = '', ...query] = hash.replace(/^#\/?/, '').split('?');
  const [view = '', ...subject] = path.split('/').filter(Boolean);
  const params = new URLSearchParams(query.join('?'));
  return {
    view,
    subject: subject.join('/') || null,
    params: readNamed(LINK_PARAM_NAMES, (name) => params.get(name)),
  };
}

export function formatHash({ view, subject, params }: Address): string {
  const query = new URLSearchParams(params).toString().replaceAll('%2C', ',');
  return `#/${view}${subject === null ? '' : `/${subject}`}${query && `?${query}`}`;
}
