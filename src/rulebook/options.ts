import { can, cannot, fact, meaning, pages, type Ruling } from './ruling.js';

const EXPERT_RULE = pages('15, 16', '', '');
const IF_PLAYED = pages('15, 16', null, null);

export const OPTIONS = {
  'card-reroll': {
    basis: 'optional',
    source: EXPERT_RULE,
    points: {
      defender: cannot(),
      attacker: cannot(),
      'expert-rule': can(IF_PLAYED),
      'keep-the-card': can(IF_PLAYED),
      'both-cards': cannot(IF_PLAYED),
      reroll: meaning(),
    },
    related: ['commander', 'ties', 'cocked-dice'],
  },
  commander: {
    basis: 'optional',
    source: EXPERT_RULE,
    points: {
      standard: cannot(),
      twice: cannot(IF_PLAYED),
      defender: cannot(IF_PLAYED),
      'against-a-six': fact(IF_PLAYED),
    },
    related: ['card-reroll', 'ties'],
    dependsOn: ['tiesGoTo', 'defenseModifier'],
  },
  editions: {
    basis: 'other-edition',
    source: {},
    points: { 'risk-boxes': fact() },
    elsewhere: {
      eightSided: { ad2210: '7' },
      knights: { thrones: '13' },
      missiles: { legacy: '11' },
      leaders: { rings: '' },
    },
    related: ['defender-dice', 'ties', 'announce'],
    figure: 'variants',
  },
  'expert-rules': {
    basis: 'optional',
    source: 'hasExpertRules',
    points: { mix: can(IF_PLAYED), 'leave-out': can(IF_PLAYED) },
    related: ['card-reroll', 'commander', 'fortifying-distance'],
  },
} as const satisfies Record<string, Ruling>;
