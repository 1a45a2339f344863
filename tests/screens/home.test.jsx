// @vitest-environment happy-dom
import { screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { follow, show, tapDice, verdict } from './show.jsx';

const anyKey = () => screen.queryByRole('button', { name: 'Add attacker die 6' });

test('opens on the rule and the example’s tie, with no keypad', () => {
  show();
  expect(screen.getByRole('heading', { name: 'Ties go to the defender.' })).toBeInTheDocument();
  expect(screen.getByText(/^Attacker die 6, tie, costs an army/)).toBeInTheDocument();
  expect(anyKey()).toBeNull();
});

test('the rule follows the variant', () => {
  show('#/?variant=zombies');
  expect(screen.getByRole('heading', { name: /ties go to the attacker/i })).toBeInTheDocument();
});

test('one way on is the six steps', async () => {
  const tutor = show();
  await follow('Watch the six steps');
  expect(tutor.hash).toBe('#/steps');
  expect(
    await screen.findByText(/Alice announces 3 dice/, {}, { timeout: 10_000 }),
  ).toBeInTheDocument();
});

test('the other is an empty keypad, and a roll under way stays one tap from home', async () => {
  const tutor = show();
  await follow('Enter your dice');
  expect(tutor.hash).toBe('#/battle');
  expect(verdict()).toBeEmptyDOMElement();
  await tapDice([6], []);
  await follow('Risk Dice Tutor', 'Battle');
  expect(tutor.hash).toBe('#/roll?attacker=6&defender=');
});

test('so does a battle under way', async () => {
  show('#/battle?attacker=10&defender=7');

  await tapDice([6, 4, 1], [6, 2]);
  await follow('Risk Dice Tutor', 'Battle');
  expect(await screen.findByText('73.0%')).toBeInTheDocument();
});
