import { answerOf, choicesOn } from '../rulebook/answer.js';
import { BOX_TEXT } from '../rulebook/boxes.js';
import { questionOf, type RulingId } from '../rulebook/rulebook.js';
import { ROLES } from '../rulebook/wording.js';
import type { Edition } from '../rules/box.js';
import { opponentOf } from '../rules/side.js';
import type { Variant } from '../rules/variant.js';
import type { Step } from '../tutor/frame.js';

/** What follows the dice on the quick reference. */
export const REST_OF_THE_GAME = [
  { heading: 'Set-up', rulings: ['winning', 'starting-armies', 'claiming', 'first-player'] },
  {
    heading: 'A turn',
    rulings: ['turn-order', 'reinforcements', 'continents', 'fortifying-distance'],
  },
  {
    heading: 'Cards and sets',
    rulings: ['capture-card', 'card-sets', 'set-values', 'when-to-trade'],
  },
] as const;

export function lineOf(id: RulingId, edition: Edition): string {
  const choices = choicesOn(id, edition).map(({ box, says }) => `${BOX_TEXT[box].short}: ${says}.`);
  return choices.length > 0 ? [questionOf(id), ...choices].join(' ') : answerOf(id, edition);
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

export function quickReference({ tiesGoTo, mostDice }: Variant) {
  return [
    {
      heading: 'Can',
      tone: 'good',
      items: [
        'The attacker can roll 1 to 3 dice, with more armies than dice.',
        `The defender can roll ${mostDice.defender === 2 ? '1 or 2' : '1 to 3'} dice, with an army for each.`,
        'Either side can roll fewer dice than its most.',
        'The attacker can stop between rolls, switch targets and come back.',
        'Both sides can lose an army on one roll.',
      ],
    },
    {
      heading: 'Cannot',
      tone: 'bad',
      items: [
        `${opponentOf(tiesGoTo) === 'attacker' ? 'The attacker' : 'The defender'} cannot win a tie: it goes to ${ROLES[tiesGoTo]}.`,
        'The attacker cannot lose more armies than they rolled dice.',
        'The defender cannot re-roll, with or without a card.',
        'A territory with one army cannot attack.',
        'Dice cannot be added up, or paired by choice.',
      ],
    },
    {
      heading: 'Must',
      tone: 'note',
      items: [
        'Both sides must announce their dice before rolling.',
        'Highest must meet highest, then the next highest.',
        'The loser of each pair must remove one army.',
        'One army must always stay behind.',
        'After a capture, at least one army must move in for each attack die last rolled.',
      ],
    },
  ] as const;
}
