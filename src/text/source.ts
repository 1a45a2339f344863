import type { Basis, Ruling } from '../rulebook/ruling.js';
import { capitalized, plural } from '../rulebook/wording.js';

const BASIS: Readonly<Record<Basis, string>> = {
  printed: 'printed in the booklet',
  follows: 'follows from the booklet',
  optional: 'optional expert rule',
  silent: 'the booklet is silent: house rule',
  math: 'math: computed exactly',
  'other-edition': 'other edition',
};

export function basisOf({ basis }: Ruling): string {
  return basis.length > 1
    ? 'Printed, with what follows from it'
    : capitalized(basis.map((it) => BASIS[it]).join());
}

export function citationOf({ pages }: Ruling): string | null {
  return pages.length > 0
    ? `US rules 1993, ${plural(pages.length, 'p.', 'pp.')} ${pages.join(', ')}`
    : null;
}

export const readRuling = 'Read the ruling';
