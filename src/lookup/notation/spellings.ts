import { NUMBER_WORDS } from '../../rulebook/wording.js';

const FACE = `(?:${NUMBER_WORDS.slice(1, 7).join('|')})`;
const withFaces = (source: string) => new RegExp(source.replaceAll('FACE', FACE), 'g');

/** Ways of writing that would fall apart into misleading words, and what they stand for. */
export const SPELLINGS: readonly (readonly [RegExp, string])[] = [
  ...'⚀⚁⚂⚃⚄⚅'.split('').map((die, at) => [new RegExp(die, 'g'), ` a ${at + 1} `] as const),
  [/(\d)\u20e3/g, ' a $1 '],
  [/\bsnake[\s-]*eyes\b/g, 'a 1 a 1'],
  [/\bbox[\s-]*cars\b/g, 'a 6 a 6'],
  [/\b(?:an )?ace\b/g, 'a 1'],
  [/\bdeuce\b/g, '2'],
  [/\b(\d)d6\b/g, '$1 dice'],
  [/\b([1-9]\d?)[,.](\d00)\b/g, '$1$2'],
  [/\bhalf a dozen\b/g, '6'],
  [/\ba dozen\b/g, '12'],
  [/\ba hundred\b/g, 'one hundred'],
  [/\bv[./]s\b\.?|\bvs?\./g, 'vs '],
  [/\bw\//g, 'with '],
  [/\b(ive|weve|hes|shes|theyve)( only| just| still)? got\b/g, '$1 have'],

  // Numbers that are neither dice nor armies.
  [/\b\d+ ?(?:[ap]m|hours?|minutes?|mins?)\b|\bgame \d\b(?=[,:]| to)/g, 'time'],
  [/(?<!ing )\b(?:p|player )(\d)\b(?! (?:arm|troop|\d))/g, ' @p$1 '],
  [/\b(one|other) side\b/g, ' @p$1 '],
  [/#\s*(?=\d)/g, 'number '],
  [/\b(red|white|blue|new) ones\b|\bone more(?=:)/g, '$1'],
  [/\b(quick|big|good|easy|tricky|close|this|that|which|the|army) one\b(?! di| arm| of)/g, '$1'],

  // "One 6" and "1 five" are a die each, and so is "one six" beside "two fours".
  [withFaces(String.raw`\bone (?=[1-6]\b)|(?<!\d[ ,]*)\b1 (?=FACE\b)`), 'a '],
  [
    withFaces(String.raw`(?<!FACE )\bone (?=FACE\b(?:.*(?:\d|FACE)e?s\b|(?<=(?:\d|FACE)e?s\b.*)))`),
    'a ',
  ],

  // Dictation. A misheard number shows only by its place between two others.
  [withFaces('(?<=FACE )(?:for|fore)(?= FACE)'), 'four'],
  [withFaces(String.raw`(?<=FACE FACE )(?:won\b|too?\b(?! attack| defen))(?! FACE)`), 'misheard'],
  [/\s*\b(?:comma|dash|hyphen)\b/g, ','],
  [/\b(?:slash|full stop|period|new line)\b/g, ';'],

  // Labels: "A 6 4 D 5".
  [/\ba(?=[\s:=]*\d.*\bd[\s:=]*\d)|(?<=\bd[\s:=]*\d.*)\ba(?=[\s:=]*\d)/gs, 'attacker '],
  [/\boff(?=:? \d.*\bdef)/g, 'attacker'],
  [/\bd(?=[\s:=]*\d)|(?<=\bon )d\b/g, 'defender '],
  [/\b(?:big|huge|first|next|last) attack(?=[,.:])/g, 'battle'],

  // Punctuation: a star corrects, an arrow leads on, and a tight mark only lists.
  [/(?<=\d[\s,a-z]*)\*(?=\d)|,(?= *\d[\d ]*\*(?!\*))/g, ' sorry '],
  [/(?<=[\d\])])\s*(?:-+>|=>|→|>)\s*/g, ' then '],
  [/\]\s*\[(?=\d\])|(?<=\d)(?:\.\.|[-/.]| ?[+&] ?(?=\d\b))(?=\d)/g, ' '],
  [withFaces('(?<=FACE)-(?=FACE)'), ' '],
  [/(?<=\([a-z ]+),(?=[a-z ]+\))/g, ''],
  [/[&+]/g, ' and '],
  [/,(?= (?:just|only) )/g, ';'],
];
