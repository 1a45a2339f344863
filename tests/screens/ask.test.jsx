// @vitest-environment happy-dom
import { screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import fc from 'fast-check';
import { act } from 'react';
import { expect, test } from 'vitest';
import { ask } from '../../src/store/navigation.js';
import { found, press, show, verdict } from './show.jsx';

const box = () => screen.getByRole('searchbox', { name: 'Ask a rule or type a roll' });
const asking = (text) => show(`#/ask?q=${encodeURIComponent(text)}`);

test('a typed roll is answered, and its sides swap in one tap', async () => {
  show();
  await userEvent.type(box(), '6 5 vs 4 3');
  expect(await found('Attacker rolled 6, 5 and defender 4, 3')).toBeInTheDocument();
  expect(verdict()).toHaveTextContent('Defender loses 2 armies.');
  await press('Swap sides');
  expect(verdict()).toHaveTextContent('Attacker loses 2 armies.');
});

test('ambiguous text offers its other readings', async () => {
  asking('3v2');
  expect(await found('37.2%')).toBeInTheDocument();
  await press('A battle of 3 armies against 2');
  expect(screen.getByText('36.3%')).toBeInTheDocument();
});

test('a missing die is owned up to', async () => {
  asking('attacker rolls three dice: 6, 4. defender rolls 6, 2');
  expect(await found(/announced 3 dice and 2 were given/)).toBeInTheDocument();
});

test('a question gets its answer, basis and an example', async () => {
  asking('does the attacker win ties');
  expect(await found(/US rules 1993, p. 9/, { selector: 'p' })).toBeInTheDocument();
  expect(screen.getAllByText(/^Ties go to the defender, so/)[0]).toBeInTheDocument();
  expect(verdict()).toHaveTextContent('Attacker loses 2 armies.');
});

test.each([
  ['what is the bonus for holding asia', 'Not covered'],
  ['tie '.repeat(200), /over 500 characters/],
])('what cannot be answered says so (%#)', async (text, notice) => {
  asking(text);
  expect(await found(notice)).toBeInTheDocument();
});

test('the empty box offers disputes, and Escape returns from an answer', async () => {
  const tutor = show('#/rules/pieces');
  await userEvent.click(box());
  expect(await found('Common disputes')).toBeInTheDocument();
  await userEvent.keyboard('tie{Escape}');
  expect(tutor.hash).toBe('#/rules/pieces');
  expect(box()).toHaveValue('');
});

test('nothing typed breaks the screen or becomes markup', async () => {
  const tutor = asking('');
  await found('Common disputes');
  const piece = fc.oneof(
    fc.string(),
    fc.constantFrom(
      '<img src=x>',
      '6 4',
      'vs',
      '0',
      '99999999999999999999',
      'dice',
      'armies',
      'attacker',
      'tie',
    ),
  );
  fc.assert(
    fc.property(fc.array(piece), (pieces) => {
      act(() => void tutor.act(ask(pieces.join(' '))));
      expect(document.querySelector('img')).toBeNull();
      expect(screen.queryByText('This screen could not be shown')).toBeNull();
    }),
    { seed: 1, numRuns: 300 },
  );
});
