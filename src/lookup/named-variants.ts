import { VARIANT_IDS, type VariantId } from '../rules/variant.js';
import { fold } from './spelling.js';

const NAMES: Readonly<Record<VariantId, RegExp>> = {
  classic: /\b(?:classic|(?:standard|normal|regular|original) (?:risk|rules|game))\b/g,
  risiko: /\b(?:ris+i?[kc]o|ital(?:ian|y)(?= (?:rules|version|edition|risk|box|game|one)|\W*$))\b/g,
  // The board game's Capital Risk changes no dice.
  capital: /\bcapit[ao]ls?\b(?! risk| of\b)/g,
  zombies: /\bzomb(?:ie?|ei|y)s?\b/g,
  'legacy-bunker': /\bbunkers?\b/g,
  'legacy-ammo-shortage': /\bammo(?: shortage)?\b/g,
  // Fortifying is also the move that ends a turn.
  'legacy-fortified':
    /\bfortifi(?:ed|cations?)\b(?= city|.*\blegacy|\W+\d)|(?<=legacy.*|\d\W+)fortifi(?:ed|cations?)\b/g,
};
const LEGACY = /\blegacy\b/g;
const EDITION_TALK = /\b(?:app|global domination|differ\w*|editions?|versions?)\b/g;

/** The variants that a text names. "Legacy" alone may be any of three. */
export function variantsNamedIn(typed: string): VariantId[] {
  const text = fold(typed);
  const named = VARIANT_IDS.filter((id) => text.match(NAMES[id]));
  const legacy = VARIANT_IDS.filter((id) => id.startsWith('legacy'));
  const leavesLegacyOpen = text.match(LEGACY) && !legacy.some((id) => named.includes(id));
  return leavesLegacyOpen ? [...named, ...legacy] : named;
}

export function withoutVariantNames(typed: string): string {
  const names = [...Object.values(NAMES), LEGACY, EDITION_TALK];
  return names.reduce((text, name) => text.replace(name, ' '), fold(typed));
}
