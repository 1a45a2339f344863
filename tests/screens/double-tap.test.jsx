// @vitest-environment happy-dom
import { fireEvent, screen, waitFor } from '@testing-library/react';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { found, letPass, show } from './show.jsx';

const SPOT = { clientX: 100, clientY: 400 };
const controls = () => [...document.querySelectorAll('.shell-main :is(button, a, label), .tabs a')];
const repeats = (control) => control.closest('[data-repeats="true"]') !== null;

function doubleTap(control) {
  letPass(1000);
  fireEvent.click(control, SPOT);
  letPass(100);
  fireEvent.click(control, SPOT);
}

test('a double tap trades one set and ticks a continent, but counts two territories', async () => {
  const tutor = show('#/turn');
  doubleTap(await found(/^Trade a set/));
  doubleTap(screen.getByText(/^Asia/));
  doubleTap(screen.getByRole('button', { name: 'Territories in all: one more' }));
  expect(tutor.state.game.turn).toMatchObject({
    trades: [{}],
    continents: ['Asia'],
    territories: '2',
  });
});

test('whatever has come under the finger, the second half of a double tap changes nothing', async () => {
  const taps = fc.array(fc.tuple(fc.nat(), fc.nat()), { minLength: 25, maxLength: 25 });
  const start = fc.constantFrom(
    '#/turn?box=us-1993',
    '#/battle?attacker=6&defender=2-1',
    '#/learn/ties',
  );
  await fc.assert(
    fc.asyncProperty(start, taps, async (link, picks) => {
      const tutor = show(link, { site: null });
      for (const [one, other] of picks) {
        await waitFor(() => expect(screen.queryByText('Loading…')).toBeNull(), { timeout: 20_000 });
        const first = controls().at(one % controls().length);
        const mayRepeat = repeats(first);
        letPass(1000);
        fireEvent.click(first, SPOT);
        const { state } = tutor;
        const under = controls().filter((it) => !(mayRepeat && repeats(it)));
        letPass(100);
        fireEvent.click(under.at(other % under.length), SPOT);
        expect(tutor.state).toBe(state);
      }
    }),
    { seed: 30, numRuns: 12 },
  );
});
