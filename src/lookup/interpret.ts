import { type RulingId, RULINGS } from '../rulebook/rulebook.js';
import type { Tool } from '../rulebook/ruling.js';
import type { Side } from '../rules/side.js';
import type { VariantId } from '../rules/variant.js';
import type { Language } from '../text/language.js';
import { parseAs, type Piece } from './grammar/parse.js';
import { otherLanguageOf } from './language.js';
import { battlesNamedIn, boxesNamedIn, withRuleNamesMarked } from './named-rules.js';
import { otherNamesIn } from './names.js';
import { fightsIn, givenIn, says } from './offers.js';
import { readForms } from './read-forms.js';
import {
  type FightReading,
  type FilledRule,
  type FullReading,
  MOST_CHARACTERS,
  publicReading,
} from './reading.js';
import { fold } from './spelling.js';

/** The readings that `lookUp` gives, with the details that a screen needs to explain them. */
export interface Interpretation {
  /** Likeliest first. */
  readonly readings: readonly FullReading[];
  /** Why there are no readings: the other side is still to be typed. */
  readonly halfRoll?: { readonly side: Side; readonly faces: readonly number[] };
  /** Why there are no readings: a "-4" or a "10.5". */
  readonly unwholeNumber?: string;
  /** The text is in another language than the one in force, so no ruling was looked for. */
  readonly writtenIn?: Language | 'other';
}

/** What differs between languages in reading a text. */
export interface Reader {
  readonly language: Language;
  /** The text as the grammar's tokens: for its sure forms, and for picking things out. */
  readonly formsIn: (text: string) => string;
  readonly piecesIn: (text: string) => string;
  readonly findRulings: (
    text: string,
    variant: VariantId,
  ) => { readonly rulings: readonly FilledRule[]; readonly isSure: boolean };
}

export function interpretWith(reader: Reader) {
  return (text: string, variant: VariantId) => interpret(text, variant, reader);
}

const MOST_OFFERS = 3;
const NO_FIGHT = /^(move|place|put|fort|start|total|altogether|allowed|rules?$)/;
const ASKS =
  /^(\?|can|cant|do|dont|does|doesnt|is|isnt|may|must|how|what|who|why|says|right|allowed|needed|rules?)$/;
const VERSUS = /^(vs?|versus|against)$/;

/** A negative or a fraction where a number begins, which would be picked out as other numbers. */
const UNWHOLE =
  /(?<=^|\b(?:vs?|versus|against) )(?:-\d+|(?![1-6]\.[1-6]\b)\d+\.\d\d?(?![\d.k])|\d\.\d(?= arm))/;

/**
 * Reads typed text. It is sure if the whole of it matches exactly one form of the grammar.
 * Otherwise only a ruling can be sure, and any fight must be confirmed.
 */
function interpret(text: string, variant: VariantId, reader: Reader): Interpretation {
  if (text.length > MOST_CHARACTERS) {
    return { readings: [{ kind: 'too-long', limit: MOST_CHARACTERS }] };
  }
  const marked = withRuleNamesMarked(text);
  const tokens = reader.formsIn(marked);
  const forms = readForms(tokens, variant).map((it) => withOtherNames(it, text));
  const namesTwoRules = boxesNamedIn(text).length + battlesNamedIn(text).length > 1;
  if (forms.length > 0) {
    return { readings: forms.length > 1 || namesTwoRules ? forms.map(inDoubt) : forms };
  }

  const halfRoll = parseAs('ReadHalf', tokens, variant);
  if (halfRoll) return { readings: [], halfRoll };
  const pieces = parseAs('ReadPieces', reader.piecesIn(marked), variant) ?? [];
  const fights = withoutRepeats(fightsIn(pieces)).map(inDoubt);
  const unwholeNumber = UNWHOLE.exec(fold(text))?.[0];
  if (unwholeNumber && (fights.length > 0 || says(pieces, VERSUS))) {
    return { readings: [], unwholeNumber };
  }
  const writtenIn = otherLanguageOf(text, reader.language);
  if (writtenIn) return { readings: fights.slice(0, MOST_OFFERS), writtenIn };

  const found = reader.findRulings(text, variant);
  const rulings = withSums(found.rulings, found.isSure, pieces).map((it) =>
    withOtherNames(it, text),
  );
  if (fights[0] && isAboutNumbers(fights[0], pieces, rulings[0])) {
    return { readings: [...fights, ...rulings.map(inDoubt)].slice(0, MOST_OFFERS) };
  }
  const [first, ...others] = rulings;
  // "We both rolled a 6" is answered by a ruling, and its roll is one tap away.
  const rolls =
    first && ON_FIGHTS.includes(first.id) && fights[0]?.kind === 'roll' ? fights.slice(0, 2) : [];
  const readings = first ? [first, ...rolls, ...others].slice(0, MOST_OFFERS) : [];
  return { readings };
}

function inDoubt<Read extends FullReading>(reading: Read): Read {
  return { ...reading, closest: true };
}

function withoutRepeats(fights: readonly FightReading[]): FightReading[] {
  return [...new Map(fights.map((it) => [JSON.stringify(publicReading(it)), it])).values()];
}

/** Rulings to offer, even if the search missed them, when the text fills the paired tool field. */
const SUMS = [
  ['reinforcements', 'territories'],
  ['reinforcements', 'continents'],
  ['card-sets', 'cards'],
  ['set-values', 'set'],
] as const;

/** These tools repeat their input in the answer, which stays true whatever else the text says. */
const NEED_NO_CONFIRMING: readonly Tool[] = ['attack-dice', 'defense-dice', 'continent'];

/** Fills each ruling's tool from the text. Most tools ask to confirm that before they answer. */
function withSums(rulings: readonly FilledRule[], isSure: boolean, pieces: readonly Piece[]) {
  function fill(ruling: FilledRule): FilledRule {
    const { tool } = RULINGS[ruling.id];
    const given = tool && givenIn(pieces, tool);
    if (!given) return ruling;
    return { ...ruling, given, ...(!NEED_NO_CONFIRMING.includes(tool) && { isOffered: true }) };
  }
  const found = rulings.map(fill);
  const [first] = found;
  // The search often mistakes a count of reinforcements for a question on continents.
  if (!first || first.point || (isSure && first.id !== 'continents')) return found;

  const sums = SUMS.map(
    ([id, field]) => [fill({ kind: 'rule', id, closest: true }), field] as const,
  );
  const sum =
    found.find((it) => it.isOffered && !isSure) ??
    sums.find(([it, field]) => it.given?.[field])?.[0];
  return sum ? [sum, ...found.filter((it) => it.id !== sum.id)].slice(0, MOST_OFFERS) : found;
}

/** Rulings that the search tends to return for a description of one roll or battle. */
const ON_FIGHTS: readonly RulingId[] = [
  'ties',
  'pairing',
  'second-pair',
  'spare-dice',
  'totals-and-doubles',
  'loss-cap',
  'who-has-the-edge',
  'armies-needed',
  'battle-steps',
  'blitz',
];

/** Whether to offer a fight ahead of rulings. Any question may hold two numbers, so it takes more. */
function isAboutNumbers(
  fight: FightReading,
  pieces: readonly Piece[],
  ruling?: FilledRule,
): boolean {
  const dice = fight.kind === 'roll' ? fight.attacker.length + fight.defender.length : 0;
  if (!ruling || dice > 3) return true;
  if (ruling.isOffered && !['armies-needed', 'borders'].includes(ruling.id)) return false;
  const isLarge = pieces.some(({ count, armies }) => (count ?? armies ?? 0) > 6);
  const isPlain = dice > 2 || (fight.kind !== 'roll' && isLarge);
  const isStory = !says(pieces, ASKS);
  if (isStory && ruling.id === 'armies-needed') return true;
  if (!ruling.closest) return isPlain && (isStory || ON_FIGHTS.includes(ruling.id));
  if (says(pieces, VERSUS) || says(pieces, /^(rolled|threw)$/)) return true;
  return isPlain && !says(pieces, NO_FIGHT);
}

function withOtherNames<Read extends FullReading>(reading: Read, text: string): Read {
  const called = reading.kind === 'rule' && reading.given?.places && otherNamesIn(fold(text));
  return called ? { ...reading, given: { ...reading.given, called } } : reading;
}
