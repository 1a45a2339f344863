import type { Armies, BySide, Side } from '../rules/side.js';
import { armies, capitalized, dice, number } from './format.js';
import { ROLES } from './sides.js';
import { diceCovered } from './verdict.js';

export const askText = {
  noRuling: 'No ruling found.',
  common: 'Common disputes',
  tooLong: (limit: number) =>
    `That is over ${number(limit)} characters. Shorten it to the question or the roll.`,
  notCovered: 'Not covered',
  covered:
    'We have no ruling on that. This tutor covers battles: the dice, the losses, captures and the odds. Try other words, or a roll such as 6 4 1 vs 6 2.',
  readAs: 'Read as',
  swap: 'Swap sides',
  assumed: (side: Side, announced: number, given: number) =>
    given < announced
      ? `${capitalized(ROLES[side])} announced ${dice(announced)} and ${given} ${given === 1 ? 'was' : 'were'} given. This assumes that ${announced - given === 1 ? 'the missing die was no higher' : 'the missing dice were no higher'}, and compares only the dice given.`
      : `${capitalized(ROLES[side])} announced ${dice(announced)} and ${given} were given. This assumes that all ${given} were rolled.`,
  openRoll: 'Open this roll',
  openBattle: 'Open this battle',
  others: 'Or did you mean',
  asRoll: ({ attacker, defender }: BySide<readonly number[]>) =>
    `Attacker rolled ${attacker.join(', ') || 'nothing'} and defender ${defender.join(', ') || 'nothing'}`,
  asDice: (counts: BySide<number>) => `The odds of ${diceCovered(counts)}`,
  asBattle: ({ attacker, defender }: Armies) =>
    `A battle of ${armies(attacker)} against ${number(defender)}`,
};
