import { BOX_TEXT } from './boxes.js';
import type { RulingId } from '../../rulebook/rulebook.js';
import type { Edition } from '../../rules/edition.js';
import type { Variant } from '../../rules/variant.js';
import type { Step } from '../../tutor/frame.js';
import { choicesOn } from './answers.js';
import { questionOf } from './answers.js';
import { answerInBrief } from './answers.js';

export const REFERENCE_HEADINGS = {
  can: 'You can',
  cannot: 'You cannot',
  must: 'You must',
  'set-up': 'Set-up',
  turn: 'A turn',
  cards: 'Cards and sets',
};

export function lineOf(id: RulingId, edition: Edition): string {
  const choices = choicesOn({ id }, edition).map(
    ({ box, says }) => `${BOX_TEXT[box].short}: ${says}.`,
  );
  return choices.length > 0 ? [questionOf(id), ...choices].join(' ') : answerInBrief(id, edition);
}

export function stepRules({ tiesGoTo, defenseModifier }: Variant): Readonly<Record<Step, string>> {
  return {
    1: 'Each side says how many dice it will use.',
    2: 'The two throws happen at the same time.',
    3: `${defenseModifier ? 'Modify the defense dice. ' : ''}Each side’s best die forms the first pair.`,
    4: `${tiesGoTo === 'attacker' ? 'A higher or equal' : 'A higher'} attack die costs the defender an army.`,
    5: `${tiesGoTo === 'defender' ? 'A higher or equal' : 'A higher'} defense die costs the attacker an army.`,
    6: 'Where each side has another die, those two are settled the same way.',
  };
}
