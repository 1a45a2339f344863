import { BOX_IDS, type BoxId, diceOfBox, type Edition, isSpecial } from '../rules/edition.js';
import { VARIANT_IDS, type VariantId } from '../rules/variant.js';
import { fold } from './spelling.js';

const KIND = String.raw`(?:risk |risiko |us |hasbro )?(?:rules?|rule ?book|booklet|manual|box|version|edition|printing|game|risk|risiko|copy|regeln|anleitung|ausgabe|regole|regolamento|edizione|versione)`;

/** "Our current game" and "a new game" are the one being played. */
const PRINTING = String.raw`(?:box|edition|version|printing|rules|rule ?book|booklet|risk(?! cards?| players?| games?))`;

/** A year names a box only where it is plainly a year: "2016 armies" is a count. */
const inYears = (years: string) =>
  String.raw`(?:${years}) ${KIND}|(?:${KIND} (?:(?:is )?from |of |von |del )?|\b(?:in|from) (?:the )?)(?:${years})(?: ${KIND})?(?! ?(?:arm|troop|men|v))`;

const named = (pattern: string) =>
  new RegExp(String.raw`\b(?:(?:in|with|under|by) )?(?:(?:the|my|our) )?(?:${pattern})\b`, 'g');

const BOX_NAMES: Readonly<Record<BoxId, RegExp>> = {
  current: named(
    String.raw`${inYears('201[5-9]|202\\d')}|(?:(?<!\ba )new|newer|newest|modern|today.?s|(?<!\b(?:our|my) )(?:latest|current)) (?:hasbro |risk )?${PRINTING}`,
  ),
  'us-1993': named(`${inYears('1993')}|93 ${KIND}`),
  'germany-2004': named(`${inYears('2003-0?4|2003|2004')}|golden (?:cavalry|horse)`),
  // "Risiko" alone is also what Germans call the classic game.
  risiko: named(`italian (?:${KIND}|one)|risiko (?:in )?ital\\w+`),
};

const BATTLE_NAMES: Readonly<Partial<Record<VariantId, RegExp>>> = {
  // The board game's Capital Risk changes no dice.
  capital: /\bcapit[ao]ls?\b(?! risk| of\b)/g,
  zombies: /\bzomb(?:ie?|ei|y)s?\b/g,
  'legacy-bunker': /\bbunkers?\b/g,
  'legacy-ammo-shortage': /\bammo(?: shortage)?\b/g,
  // Fortifying is also the move that ends a turn.
  'legacy-fortified':
    /\bfortifi(?:ed|cations?)\b(?= city|.*\blegacy|\W+\d)|(?<=legacy.*|\d\W+)fortifi(?:ed|cations?)\b/g,
};
/** "A normal game" is left out: to RisiKo! players, that means RisiKo!. */
const CLASSIC = named(String.raw`classic(?: risk| rules| dice|(?=\W*$|\W+\d))`);
const LEGACY = /\blegacy\b/g;
const RISIKO = /\bris+i[kc]o\b/g;
/** Only the Italian game is spelled with a capital K. */
const ITALIAN_SPELLING = /\bRisiKo\b/;
const EDITION_TALK = /\b(?:app|global domination|differ\w*|editions?|versions?)\b/g;

/** The boxes that a text names. */
export function boxesNamedIn(typed: string): BoxId[] {
  const text = fold(typed.replace(ITALIAN_SPELLING, 'italian rules'));
  return BOX_IDS.filter((id) => text.match(BOX_NAMES[id]));
}

/** The special battles that a text names. "Legacy" alone may be any of three. */
export function battlesNamedIn(typed: string): VariantId[] {
  const text = fold(typed);
  const battles = VARIANT_IDS.filter((id) => BATTLE_NAMES[id] && text.match(BATTLE_NAMES[id]));
  const legacy = VARIANT_IDS.filter((id) => id.startsWith('legacy'));
  const leavesLegacyOpen = text.match(LEGACY) && !legacy.some((id) => battles.includes(id));
  return leavesLegacyOpen ? [...battles, ...legacy] : battles;
}

/** The rules that a text names, if it names one box or special battle that is not in force. */
export function rulesNamedIn(typed: string, inForce: Edition): Edition | null {
  const [boxes, battles] = [boxesNamedIn(typed), battlesNamedIn(typed)];
  if (boxes.length > 1 || battles.length > 1) return null;
  const [[box], [battle]] = [boxes, battles];
  const riskBox = diceOfBox(inForce.box) === 'classic' ? inForce.box : null;
  if (battle) {
    return battle === inForce.variant ? null : { box: box ?? riskBox, variant: battle };
  }
  if (box) {
    return box === inForce.box && !isSpecial(inForce.variant)
      ? null
      : { box, variant: diceOfBox(box) };
  }
  return fold(typed).match(CLASSIC) && inForce.variant !== 'classic'
    ? { box: riskBox, variant: 'classic' }
    : null;
}

/** Whether the text says "Risiko" without saying if it means the German or the Italian game. */
export function leavesRisikoOpen(typed: string): boolean {
  return fold(typed).match(RISIKO) !== null && boxesNamedIn(typed).length === 0;
}

export function withoutBoxNames(typed: string): string {
  return without(typed, [...Object.values(BOX_NAMES), RISIKO, CLASSIC]);
}

export function withoutBattleNames(typed: string): string {
  return without(typed, [...Object.values(BATTLE_NAMES), LEGACY, EDITION_TALK]);
}

/** Replaces each name of a box or special battle, and any "in a" before it, with the grammar's §. */
export function withRuleNamesMarked(typed: string): string {
  const names = [
    ...Object.values(BOX_NAMES),
    RISIKO,
    CLASSIC,
    ...Object.values(BATTLE_NAMES),
    LEGACY,
  ];
  return without(typed, names, '§').replaceAll(/\b(?:on|in|at|with) (?:an? |the )?§/gi, '§');
}

function without(typed: string, names: readonly RegExp[], mark = ' '): string {
  return names.reduce((text, name) => text.replace(new RegExp(name, 'gi'), mark), typed);
}
