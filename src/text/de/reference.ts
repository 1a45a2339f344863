import { BOX_TEXT } from './boxes.js';
import type { RulingId } from '../../rulebook/rulebook.js';
import type { Edition } from '../../rules/edition.js';
import type { Variant } from '../../rules/variant.js';
import type { Step } from '../../tutor/frame.js';
import { choicesOn } from './answers.js';
import { questionOf } from './answers.js';
import { answerInBrief } from './answers.js';

export const REFERENCE_HEADINGS = {
  can: 'Du darfst',
  cannot: 'Du darfst nicht',
  must: 'Du musst',
  'set-up': 'Aufbau',
  turn: 'Ein Zug',
  cards: 'Karten und Kartensätze',
};

export function lineOf(id: RulingId, edition: Edition): string {
  const choices = choicesOn({ id }, edition).map(
    ({ box, says }) => `${BOX_TEXT[box].short}: ${says}.`,
  );
  return choices.length > 0 ? [questionOf(id), ...choices].join(' ') : answerInBrief(id, edition);
}

export function stepRules({ tiesGoTo, defenseModifier }: Variant): Readonly<Record<Step, string>> {
  return {
    1: 'Jede Seite sagt an, wie viele Würfel sie nimmt.',
    2: 'Beide Seiten würfeln gleichzeitig.',
    3: `${defenseModifier ? 'Verändert die Verteidigungswürfel. ' : ''}Der höchste Würfel jeder Seite kommt ins erste Paar.`,
    4: `Ist der Angriffswürfel ${tiesGoTo === 'attacker' ? 'höher oder gleich hoch' : 'höher'}, verliert der Verteidiger eine Einheit.`,
    5: `Ist der Verteidigungswürfel ${tiesGoTo === 'defender' ? 'höher oder gleich hoch' : 'höher'}, verliert der Angreifer eine Einheit.`,
    6: 'Haben beide Seiten noch einen Würfel, werden diese zwei genauso gewertet.',
  };
}
