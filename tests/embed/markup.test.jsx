// @vitest-environment happy-dom
import { screen, waitFor } from '@testing-library/react';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { drawingOf } from '../../src/components/drawing.js';
import { ATTRIBUTE_NAMES } from '../../src/embed/attributes.js';
import { showPictureIn } from '../../src/embed/picture.js';
import { resolveRoll } from '../../src/rules/roll.js';
import { pictureWords } from '../../src/text/en/picture.js';
import { breakdown, show } from '../screens/show.jsx';

const INTRUDER = 'mark, [intruder]';
const markup = fc.constantFrom('<mark>x</mark>', '"><mark>', '" intruder="x', "' intruder='x");

/** Legal, so that each spoiled copy gets as far as it can. */
const SOUND = [
  { attacker: '3-2-1', defender: '5-4', options: 'commander', changes: 'commander.1.6' },
  { attacker: '3-2', defender: '5', options: 'card-reroll', changes: 'card-reroll.2.4' },
  { attacker: '6', defender: '6', armies: '5-3', variant: 'zombies', box: 'current' },
  { rule: 'ties', layout: 'board', q: '6 4 vs 5' },
];

/** One value is markup, or has markup in place of one of its parts. */
const spoiled = fc
  .tuple(
    fc.constantFrom(...SOUND),
    fc.constantFrom(...ATTRIBUTE_NAMES, ...Array(8).fill('attacker')),
    fc.nat(2),
    markup,
  )
  .map(([sound, name, at, intruder]) => ({
    ...sound,
    [name]: (sound[name] ?? '').split('-').toSpliced(at, 1, intruder).join('-'),
  }));

test('no attribute makes an element in the picture', () => {
  fc.assert(
    fc.property(spoiled, (attributes) => {
      const element = document.createElement('div');
      showPictureIn(pictureWords)(element, attributes, async () => {});
      expect(element.shadowRoot.querySelector('button')).not.toBeNull();
      expect(element.shadowRoot.querySelector(INTRUDER)).toBeNull();
    }),
    { seed: 1, numRuns: 500 },
  );
});

test('no link makes an element on any screen', async () => {
  const path = fc.oneof(
    fc.constantFrom('roll', 'roll/why', 'roll/more', 'battle/odds', 'turn', 'rules/ties', 'ask'),
    fc.tuple(fc.constantFrom('', 'rules/', 'learn/'), markup).map((parts) => parts.join('')),
  );
  await fc.assert(
    fc.asyncProperty(path, spoiled, async (place, params) => {
      show(`#/${place}?${new URLSearchParams(params)}`);
      await waitFor(() => expect(screen.queryByText('Loading…')).toBeNull(), { timeout: 20_000 });
      expect(document.querySelector(INTRUDER)).toBeNull();
      expect(breakdown()).toBeNull();
    }),
    { seed: 1, numRuns: 100 },
  );
});

test('a drawing escapes its words, whatever reaches it', () => {
  const roll = resolveRoll({ attacker: [6], defender: [5] });
  const changed = [{ option: 'commander', index: 0, face: 6, from: '<mark>' }];
  expect(drawingOf({ roll: { ...roll, changed } }, pictureWords)).toContain('was &lt;mark&gt;');
});
