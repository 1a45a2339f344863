import { BOX_TEXT } from './boxes.js';
import type { BoxId } from '../../rules/edition.js';
import type { Armies } from '../../rules/side.js';

export const rulesText = {
  heading: 'The rules of Risk',
  ruling: 'Ruling',
  more: 'More on this rule',
  points: 'What you can and cannot do',
  houseRule: (says: string) => `${says} (Our house rule.)`,
  houseRules: 'House rules that we suggest',
  sources: 'Sources and other boxes',
  steps: 'The six steps of a roll',
  reference: 'Quick reference',
  referenceFor: (box: BoxId | null) =>
    `Quick reference${box ? ` for ${BOX_TEXT[box].called}` : ''}`,
  print: 'Print',
  mistakes: 'Common mistakes',
  allRulings: 'All the rules',
  summary: (answer: string) => `Risk: ${answer}`,
  related: 'Related rulings',
  booklet:
    'Rulings paraphrase the booklet of the box chosen, or else the US booklet of 1993. Other printings were not checked.',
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
  continents: 'What is in each continent',
  continent: (name: string, worth: number) => `${name} pays ${worth}`,
  learn: 'Learn by playing',
  follow: 'Follow a real turn',
};
