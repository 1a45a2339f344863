import { BOX_TEXT } from './boxes.js';
import type { RulingId } from '../../rulebook/rulebook.js';
import type { Edition } from '../../rules/edition.js';
import type { Variant } from '../../rules/variant.js';
import type { Step } from '../../tutor/frame.js';
import { choicesOn } from './answers.js';
import { questionOf } from './answers.js';
import { answerInBrief } from './answers.js';

export const REFERENCE_HEADINGS = {
  can: 'Puoi',
  cannot: 'Non puoi',
  must: 'Devi',
  'set-up': 'Preparazione',
  turn: 'Il turno',
  cards: 'Carte e tris',
};

export function lineOf(id: RulingId, edition: Edition): string {
  const choices = choicesOn({ id }, edition).map(
    ({ box, says }) => `${BOX_TEXT[box].short}: ${says}.`,
  );
  return choices.length > 0 ? [questionOf(id), ...choices].join(' ') : answerInBrief(id, edition);
}

export function stepRules({ tiesGoTo, defenseModifier }: Variant): Readonly<Record<Step, string>> {
  return {
    1: 'Ognuno dice quanti dadi userà.',
    2: 'I due lanci avvengono nello stesso momento.',
    3: `${defenseModifier ? 'Modifica i dadi del difensore. ' : ''}Il dado migliore dell’uno e quello dell’altro formano la prima coppia.`,
    4: `Se il dado dell’attaccante è ${tiesGoTo === 'attacker' ? 'più alto o uguale' : 'più alto'}, il difensore perde un’armata.`,
    5: `Se il dado del difensore è ${tiesGoTo === 'defender' ? 'più alto o uguale' : 'più alto'}, l’attaccante perde un’armata.`,
    6: 'Se entrambi hanno un altro dado, quei due si confrontano allo stesso modo.',
  };
}
