import { defineConfig } from 'oxlint';

/** These folders of src/ use no React, DOM or clock. */
const PURE = ['rules', 'odds', 'rulebook', 'tutor', 'text', 'lookup', 'store'];

/** Each imports only from those before it. app/ comes last, and may use anything. */
const LAYERS = [...PURE, 'components', 'screens', 'embed', 'app'];

const APP_GLOBALS = ['history', 'localStorage', 'sessionStorage'];

const IMPURE_GLOBALS = [
  ...APP_GLOBALS,
  'window',
  'document',
  'navigator',
  'location',
  'crypto',
  'Date',
  'performance',
  'setTimeout',
  'setInterval',
];

const REACT_IMPORTS = {
  group: [
    'react',
    'react/*',
    'react-dom',
    'react-dom/*',
    'framer-motion',
    'framer-motion/*',
    'zustand',
    'zustand/react',
    'zustand/react/*',
  ],
  message: 'This folder runs without React.',
};

function restrictionsOn(layer, index) {
  const isPure = PURE.includes(layer);
  const laterLayers = {
    group: LAYERS.slice(index + 1).map((later) => `**/${later}/**`),
    message: 'A folder imports only from those above it: see docs/architecture.md.',
  };
  return {
    files: [`src/${layer}/**`],
    rules: {
      'no-restricted-globals': ['error', ...(isPure ? IMPURE_GLOBALS : APP_GLOBALS)],
      'no-restricted-imports': [
        'error',
        { patterns: isPure ? [laterLayers, REACT_IMPORTS] : [laterLayers] },
      ],
    },
  };
}

export default defineConfig({
  plugins: ['eslint', 'typescript', 'unicorn', 'oxc', 'import', 'react', 'jsx-a11y'],
  categories: { correctness: 'error' },
  env: { browser: true, node: true },
  ignorePatterns: ['dist'],
  rules: {
    curly: ['error', 'multi-line'],
    eqeqeq: 'error',
    'import/no-cycle': 'error',
    'react/rules-of-hooks': 'error',
    'react/exhaustive-deps': 'error',
    'react/no-danger': 'error',
    'typescript/no-explicit-any': 'error',
    'typescript/no-non-null-assertion': 'error',
    'typescript/switch-exhaustiveness-check': [
      'error',
      { considerDefaultExhaustiveForUnions: true },
    ],
    'no-restricted-properties': [
      'error',
      { object: 'Math', property: 'random', message: 'Randomness is passed in.' },
    ],
  },
  overrides: [
    ...LAYERS.slice(0, -1).map(restrictionsOn),
    {
      files: ['tests/**'],
      plugins: ['vitest'],
      rules: { 'vitest/require-mock-type-parameters': 'off' },
    },
  ],
});
