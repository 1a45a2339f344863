import { can, canIf, cannot, fact, meaning, must, pages, type Ruling } from './ruling.js';

const COMPARED = pages('9', '9', '8');

export const COMPARING = {
  ties: {
    basis: 'printed',
    source: pages('9', '9', '8'),
    points: {
      'attacker-wins': canIf(({ tiesGoTo }) => tiesGoTo === 'attacker'),
      'roll-again': cannot(),
      'break-it': cannot(),
      'costs-nobody': fact(),
      'costs-both': fact(),
      sixes: fact(),
      'second-pair': fact(),
      'both-pairs': fact(),
      tie: meaning(),
    },
    elsewhere: { same: { germanyOlder: '7', war: '4', ad2210: '7', thrones: '7', legacy: '10' } },
    related: ['second-pair', 'spare-dice', 'who-has-the-edge'],
    dependsOn: ['tiesGoTo', 'defenseModifier'],
  },
  pairing: {
    basis: 'printed',
    source: COMPARED,
    points: {
      choose: cannot(),
      'use-twice': cannot(),
      'as-landed': fact(),
      'top-two': fact(),
      'single-die': fact(),
      pair: meaning(),
    },
    related: ['second-pair', 'spare-dice', 'ties'],
    dependsOn: ['defenseModifier'],
  },
  'second-pair': {
    basis: 'printed',
    source: COMPARED,
    points: { counts: must(), 'both-lose': can(), 'third-pair': fact(), 'one-die': fact() },
    related: ['pairing', 'loss-cap', 'ties'],
    dependsOn: ['mostDice'],
  },
  'spare-dice': {
    basis: 'follows',
    source: COMPARED,
    points: { wins: cannot(), costs: cannot() },
    related: ['loss-cap', 'ties', 'pairing'],
  },
  'totals-and-doubles': {
    basis: 'follows',
    source: COMPARED,
    points: {
      add: cannot(),
      doubles: fact(),
      margin: fact(),
      'six-or-one': fact(),
      double: meaning(),
    },
    related: ['pairing', 'spare-dice'],
  },
  'loss-cap': {
    basis: 'printed',
    source: COMPARED,
    points: {
      three: canIf(({ mostDice }) => mostDice.defender > 2),
      'one-attack-die': cannot(),
      'one-defense-die': cannot(),
      'defender-two': can(),
      'whole-stack': fact(),
    },
    related: ['spare-dice', 'second-pair', 'defender-dice'],
    dependsOn: ['mostDice'],
  },
} as const satisfies Record<string, Ruling>;
