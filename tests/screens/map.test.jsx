// @vitest-environment happy-dom
import { act, screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { startActivity } from '../../src/store/learn/actions.js';
import { seeded } from '../seeded.js';
import { chooseBox } from '../../src/store/settings.js';
import { follow, found, press, show } from './show.jsx';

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
  await press('Next', '6 armies', 'Next', '1 army');
  expect(mistake()).toHaveTextContent('You always get at least three armies.');
  await press('3 armies', 'Next');
  expect(await found(/^You get one army for every three/)).toBeVisible();
  expect(tutor.state.learn.progress.finished).toEqual(['new-armies']);
});

test('an attack that is not allowed is named before any dice are thrown', async () => {
  show('#/learn/an-attack');
  await press('Allowed');
  expect(mistake()).toHaveTextContent('One army can attack.');
  await press('Next', 'Not allowed', 'Next', /^Peru/, /^North Africa/);
  expect(mistake()).toHaveTextContent('The two must touch');
});

test('fortifying from one army, or to the rival, is corrected and traps nobody', async () => {
  show('#/learn/fortify?box=us-1993');
  await press(/^Peru/);
  expect(mistake()).toHaveTextContent('One army must always stay behind.');
  await press(/^Argentina/, /^North Africa/);
  expect(mistake()).toHaveTextContent('You fortify from one of your own to another.');
  await press(/^Peru/, 'Move');
  expect(screen.getByText('Right')).toBeVisible();
});

test('a lesson reopened after a right answer asks its next question', async () => {
  show('#/learn/new-armies');
  await press('4 armies');
  await follow('All lessons', /^New armies/);
  expect(await found('Place 4 new armies.')).toBeVisible();
  expect(screen.queryByText('Right')).toBeNull();
});

test('a change of box clears what was said under the old one', async () => {
  const tutor = show('#/learn/fortify');
  act(() => void tutor.act(chooseBox('us-1993')));
  await press(/^Argentina/, /^Venezuela/);
  expect(mistake()).toHaveTextContent('a neighbor only');
  act(() => void tutor.act(chooseBox('current')));
  expect(screen.queryByRole('note')).toBeNull();
});

test('the campaign states its limit, and names an attack after fortifying', async () => {
  show('#/learn/south-america');
  expect(await found(/You have three turns/)).toBeVisible();
  await press('3 armies', ...Array(3).fill(/^Peru/), 'Done attacking', 'Skip', /^Peru/);
  expect(mistake()).toHaveTextContent('your attacks are over');
});

test('a mistake on the map comes back in practice, and is laid to rest there', async () => {
  const tutor = show('#/learn/an-attack');
  await press('Allowed');
  expect(tutor.state.learn.progress.doubts).toEqual({ 'attacks-with-one': 2 });
  const question = () => tutor.state.learn.activities.practice?.ahead[0];
  for (let seed = 1; question()?.aim !== 'attacks-with-one' && seed < 20; seed++) {
    act(() => void tutor.act(startActivity('practice', seeded(seed))));
  }
  await follow('All lessons', /^Practice/);
  expect(await found('May you attack Brazil from Venezuela?')).toBeVisible();
  await press('Not allowed');
  expect(tutor.state.learn.progress.doubts).toEqual({ 'attacks-with-one': 1 });
});
