import { ROLES } from '../rulebook/wording.js';
import { opponentOf, type Armies } from '../rules/side.js';
import { isStandard, type Variant, type VariantId } from '../rules/variant.js';
import type { Step } from '../tutor/frame.js';
import { VARIANT_NAMES } from './variants.js';

export const rulesText = {
  heading: 'The rules of Risk',
  example: 'An example',
  more: 'More on this',
  moreAndBoxes: 'More on this, and other boxes',
  otherBoxes: 'In other boxes',
  steps: 'The six steps of a roll',
  reference: 'Quick reference',
  print: 'Print',
  mistakes: 'Common mistakes',
  allRulings: 'All the rules',
  summary: (answer: string, id: VariantId) =>
    `${isStandard(id) ? 'Risk' : VARIANT_NAMES[id]}: ${answer}`,
  related: 'Related rulings',
  differs: (id: VariantId) => `Differs from classic: ${VARIANT_NAMES[id]} rules`,
  fromClassic: 'From the classic booklet: only the dice follow the chosen variant.',
  inClassic: (answer: string) => `In the classic game: ${answer}`,
  booklet:
    'Rulings paraphrase the US Parker Brothers booklet of 1993. Later US and UK printings were not checked.',
  notCovered:
    'Strategy, online and tournament play, and most of the spin-offs’ rules are not covered.',
};

export const figureText = {
  pairsWon: 'Share of pairs that the attacker wins',
  pairsLost: 'Share of pairs that the defender loses against 3 dice',
  needed: 'Armies needed on the attacking territory',
  defenders: 'Defenders',
  failure: 'How often an attack on 1 army fails',
  attackers: 'Attacker’s armies',
  fails: 'Fails',
  about: 'About',
  oneIn: (battles: string) => `1 in ${battles}`,
  editions: ({ attacker, defender }: Armies) =>
    `The variants, and the chance that ${attacker} armies (one stays behind) capture ${defender}`,
  variant: 'Variant and source',
  chance: 'Chance',
};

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
