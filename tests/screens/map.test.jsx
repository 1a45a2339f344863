// @vitest-environment happy-dom
import { screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { found, press, show } from './show.jsx';

const mistake = () => screen.getByRole('note', { name: 'Common mistake' });

test('counting and placing armies, with a mistake on the way', async () => {
  const tutor = show('#/learn/new-armies');
  await press('5 armies');
  expect(mistake()).toHaveTextContent('Spare territories round up.');
  await press('6 armies');
  expect(mistake()).toHaveTextContent('Part of a continent pays.');
  await press('4 armies', 'Next', /^Brazil, the rival/);
  expect(mistake()).toHaveTextContent('That one is the rival’s.');
  await press(...Array(4).fill(/^Peru, yours/));
  expect(await screen.findByLabelText(/^Peru, yours, 7 armies/)).toBeInTheDocument();
  await press('Next', '6 armies', 'Next');
  expect(await found(/^One army for every three territories/)).toBeVisible();
  expect(tutor.state.learn.progress.finished).toEqual(['new-armies']);
});

test('an attack that is not allowed is named before any dice are thrown', async () => {
  show('#/learn/an-attack');
  await press('Allowed');
  expect(mistake()).toHaveTextContent('One army can attack.');
  await press('Next', 'Not allowed', 'Next', /^Peru/, /^North Africa/);
  expect(mistake()).toHaveTextContent('The two must touch');
});
