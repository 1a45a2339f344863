import { fact, meaning, type Ruling } from './ruling.js';

const DICE_RULES = ['mostDice', 'tiesGoTo', 'defenseModifier'] as const;

export const ODDS = {
  'who-has-the-edge': {
    basis: 'math',
    source: {},
    points: { 'full-dice': fact(), 'equal-armies': fact(), odds: meaning() },
    related: ['armies-needed', 'one-or-two-dice', 'ties'],
    dependsOn: DICE_RULES,
    figure: 'pairs-won',
  },
  'one-or-two-dice': {
    basis: 'math',
    source: {},
    points: { defense: fact(), attack: fact() },
    related: ['fewer-dice', 'who-has-the-edge'],
    dependsOn: DICE_RULES,
    figure: 'pairs-lost',
  },
  'armies-needed': {
    basis: 'math',
    source: {},
    points: { certain: fact() },
    related: ['who-has-the-edge', 'fair-dice'],
    dependsOn: DICE_RULES,
    figure: 'armies-needed',
    tool: 'armies-needed',
  },
  'fair-dice': {
    basis: 'math',
    source: {},
    points: { due: fact(), 'our-dice': fact() },
    related: ['armies-needed', 'who-has-the-edge'],
    dependsOn: ['tiesGoTo', 'defenseModifier'],
    figure: 'failures',
  },
} as const satisfies Record<string, Ruling>;
