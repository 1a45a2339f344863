import { BOX_TEXT } from './boxes.js';
import { ROLES, armies, diceCovered, inWords, number, quoted } from './wording.js';
import { capitalize } from '../formats.js';
import type { BoxId } from '../../rules/edition.js';
import type { LegalRoute } from '../../rules/check.js';
import { opponentOf, type Armies, type BySide, type Side } from '../../rules/side.js';

type Roll = BySide<readonly number[]> & { readonly armies: BySide<number | null> };

import type { Language } from '../language.js';
import { LANGUAGES_CALLED } from './shell.js';

const unbroken = (words: string) => words.replaceAll(' ', '\u00a0');
const listed = (faces: readonly number[]) => unbroken(faces.join(', ')) || 'nothing';
const holding = (count: number | null) => (count === null ? '' : ` (${unbroken(armies(count))})`);

export const askText = {
  common: 'Common disputes',
  tooLong: (limit: number) =>
    `That is over ${number(limit)} characters. Shorten it to the question or the roll.`,
  notCovered: 'We have no ruling on that',
  covered: 'Try other words, a roll such as 6 4 1 vs 6 2, or a topic below.',
  whichOne: 'Which did you mean?',
  whoAttacked: 'Who attacked?',
  whichBattle: 'Which special battle is it?',
  isThisIt: 'Is this what you meant?',
  noneOfThese: 'None of these. Show all the rules',
  correct: 'Correct the numbers',
  whatWasIt: 'What are the right numbers?',
  kind: 'What the numbers are',
  kinds: { roll: 'Dice rolled', battle: 'Armies', dice: 'Number of dice' },
  field: (kind: 'roll' | 'battle' | 'dice', side: Side) =>
    `${capitalize(side)}’s ${kind === 'battle' ? 'armies' : 'dice'}`,
  limit: 'Stop when the attacker is down to',
  fieldsWanted: {
    roll: 'Type what each side’s dice show, such as 6 4 1 and 6 2.',
    battle:
      'Type one whole number for the attacker, and one for each territory that is attacked. A limit is for one territory only.',
    dice: 'Type how many dice each side rolls, such as 3 and 2.',
  },
  submit: { roll: 'Settle this roll', battle: 'Show the odds', dice: 'Show the odds' },
  otherLanguage: 'I can only read English, German and Italian.',
  askAgain: 'Ask in one of those, or pick a topic below.',
  looksLike: (language: Language) => `That looks like ${LANGUAGES_CALLED[language]}.`,
  swap: 'Swap',
  swapSides: 'Swap sides',
  halfRoll: (side: Side, faces: readonly number[]) =>
    faces.length === 0
      ? `Now add ${ROLES[opponentOf(side)]}’s number, as in 10 vs 7.`
      : `${capitalize(ROLES[side])} rolled ${faces.join(', ')}. Now add ${ROLES[opponentOf(side)]}’s dice, as in ${side === 'attacker' ? '6 4 1 vs 6 2' : 'defender 6 2, attacker 6 4 1'}.`,
  notWhole: (typed: string) =>
    `${quoted(typed)} is neither a die face nor an army count. Both are whole numbers, 1 or more.`,
  forBox: (box: BoxId) => `This answer is for ${BOX_TEXT[box].called}`,
  forClassic: 'This answer is for classic Risk, as you asked',
  myBox: 'That is my box',
  whichRisiko:
    'Risiko is Risk’s name in Germany. Italy’s RisiKo! has other rules: if you have tanks and flags, choose that box.',
  mostDice: ({ attacker, defender }: BySide<number>) =>
    `The attacker can roll up to ${inWords(attacker)} dice, and the defender up to ${inWords(defender)}.`,
  openRoll: 'Open this roll',
  openBattle: 'Open this battle',
  others: 'Not what you asked?',
  asRoll: ({ attacker, defender, armies: counts }: Roll) =>
    `Attacker rolled ${listed(attacker)}${holding(counts.attacker)}\nand defender ${listed(defender)}${holding(counts.defender)}`,
  asDice: (counts: BySide<number>) => `The odds of ${diceCovered(counts)}`,
  asRoute: ({ attacker, defenders }: Pick<LegalRoute, 'attacker' | 'defenders'>) =>
    `An attack by ${armies(attacker)} against ${defenders.map(number).join(', then ')}`,
  asBattle: ({ attacker, defender, stopAt }: Armies & { readonly stopAt?: number }) =>
    `A battle of ${armies(attacker)} against ${number(defender)}${stopAt ? `, stopping at ${number(stopAt)}` : ''}`,
};
