// @vitest-environment happy-dom
import { screen, waitFor } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { expect, test } from 'vitest';
import { landingOn } from '../seeded.js';
import { found, press, show, tapDice, verdict } from './show.jsx';

test('odds follow the armies as they are typed', async () => {
  show('#/battle?attacker=10&defender=7');
  expect(await found('72.6%')).toBeInTheDocument();
  expect(
    screen.getByText('On average the attacker loses 5.3 armies and the defender 6.2.'),
  ).toBeInTheDocument();
  const defenders = screen.getByLabelText('Defender’s armies');
  await userEvent.clear(defenders);
  await userEvent.type(defenders, '10');
  expect(screen.getByText('48.0%')).toBeInTheDocument();
  expect(screen.getByText('for 80%').parentElement).toHaveTextContent('15 for 80%');
});

test('one army is told why it cannot attack', async () => {
  show('#/battle?attacker=1&defender=7');
  expect(await found(/cannot attack, because one army must stay behind/)).toBeInTheDocument();
  expect(screen.getByLabelText('Attacker’s armies')).toBeInvalid();
});

test('a logged roll opens in the walk-through and comes back', async () => {
  show('#/battle?attacker=10&defender=7');
  await tapDice([6, 4], []);
  expect(screen.getByText('Attacker die, not rolled yet')).toBeInTheDocument();
  await tapDice([1], [6, 2]);
  await userEvent.click(screen.getByRole('link', { name: /^Roll 1/ }));
  await press(/^Go to step 5/);
  expect(screen.getByRole('note', { name: 'Common mistake' })).toHaveTextContent(
    'The attacker wins ties.',
  );
  await press('Close');
  await waitFor(() => expect(screen.getByRole('link', { name: /^Roll 1/ })).toHaveFocus());
});

test('the log owns up to a changed die', async () => {
  show('#/battle?attacker=10&defender=7&options=card-reroll');
  await tapDice([6, 4, 1], [6, 2]);
  await press('Re-roll attacker die 4', 'It landed on 2');
  expect(screen.getByRole('link', { name: /^Roll 1/ })).toHaveTextContent('6, 2 (was 4), 1');
});

test.each([
  ['with both sides begun', [[5, 3], [4], []], { attacker: [5, 3], defender: [] }],
  ['tapped in turns', [[5], [4], [3]], { attacker: [5], defender: [4] }],
  ['that is the first of its roll', [[5], [], []], { attacker: [], defender: [] }],
])('Undo takes back only the last die, %s', async (_, [attacker, defender, more], left) => {
  const tutor = show('#/battle?attacker=10&defender=7');
  await tapDice([6, 4, 1], [6, 2]);
  await tapDice(attacker, defender);
  await tapDice(more, []);
  await press('Undo');
  expect(tutor.state.battle.entered).toEqual(left);
  expect(tutor.state.battle.turn[0].rounds).toHaveLength(1);
});

test('a capture asks how many move in, within the range', async () => {
  show('#/battle?attacker=7&defender=1', { random: landingOn(6, 6, 6, 1) });
  await press('Roll it out');
  expect(verdict()).toHaveTextContent('Defender loses 1 army.');
  const count = screen.getByLabelText('Armies to move in');
  await userEvent.clear(count);
  await userEvent.type(count, '2');
  expect(screen.getByRole('alert')).toHaveTextContent('from 3 to 6');
  await press('Move one army more', 'Move in');
  expect(screen.getByText('3 armies moved in, and 4 stayed behind.')).toBeInTheDocument();
});

test('the loser is told how rare their luck was', async () => {
  show('#/battle?attacker=7&defender=1', { random: () => 0 });
  await press('Roll it out');
  expect(screen.getByText(/for the attacker comes in about 1 battle in 300/)).toBeInTheDocument();
});

test('a long log shows its latest rolls, and the rest on demand', async () => {
  show('#/battle?attacker=60&defender=60');
  await press('Roll it out');
  expect(screen.getAllByRole('link', { name: /^Roll \d/ })).toHaveLength(8);
  await press(/^Show \d+ earlier rolls/);
  expect(screen.getByRole('link', { name: /^Roll 1 / })).toBeInTheDocument();
});

test('the verdict of a tapped roll lands in a status that was already there', async () => {
  show('#/battle?attacker=10&defender=7');
  await tapDice([6, 4, 1], [6]);
  const status = verdict();
  await tapDice([], [2]);
  expect(status).toHaveTextContent('Attacker loses 1 army. Defender loses 1 army.');
});

test('a turn goes onward, totals its losses, and reminds of the card', async () => {
  show('#/battle?attacker=9&defender=2-3');
  expect(await found('chance to take both territories')).toBeInTheDocument();
  await tapDice([6, 6, 6], [1, 1]);
  await press('Move in', 'Attack onward');
  expect(screen.getByLabelText('Defender’s armies')).toHaveValue('3');
  await tapDice([6, 2, 1], [5, 4]);
  expect(
    screen.getByText(
      'The attacker has lost 1 army in all, and the defenders 3. 1 territory captured: take one card at the end.',
    ),
  ).toBeInTheDocument();
  await press('End turn');
  expect(screen.queryByText('This turn')).toBeNull();
  expect(screen.getByRole('alert')).toHaveTextContent('Take one card');
});

test('a tapped roll says when the limit is reached', async () => {
  show('#/battle?attacker=6&defender=5&stop-at=4');
  await tapDice([1, 1, 1], [6, 6]);
  expect(screen.getByRole('alert')).toHaveTextContent('The limit is reached');
});

test('a territory added to the route gets its chance', async () => {
  show('#/battle?attacker=14&defender=3-2');
  await press('Add a territory', ...Array(3).fill('Armies on territory 3: one more'));
  expect(screen.getByRole('row', { name: /3. Held by 4/ })).toHaveTextContent('76.2%');
  expect(await found('An 80% chance takes 15 armies.')).toBeInTheDocument();
});

test('the screen is kept awake for as long as a turn lasts', async () => {
  let isAwake = false;
  const keepAwake = () => {
    isAwake = true;
    return () => {
      isAwake = false;
    };
  };
  show('#/battle?attacker=30&defender=30', { keepAwake });
  await press('Roll once');
  expect(isAwake).toBe(true);
  await press('End turn');
  expect(isAwake).toBe(false);
});

test('the focus stays near a button that its own press removes', async () => {
  show('#/battle?attacker=7&defender=1', { random: landingOn(6, 6, 6, 1) });
  await press('Roll it out', 'Move in');
  const ending = screen.getByText('The territory is captured').closest('.battle-ending');
  await waitFor(() => expect(ending).toHaveFocus());
});

test('a count steps from the number that the odds were read from', async () => {
  show('#/battle?attacker=1+000&defender=7');
  await press('One attacker army more');
  expect(screen.getByLabelText('Attacker’s armies')).toHaveValue('1001');
});

test('a bad count to stop at is marked on its field', async () => {
  show('#/battle?attacker=10&defender=7&stop-at=x');
  await found(/The armies to stop at must be/);
  expect(screen.getByLabelText('Stop at armies (optional)')).toBeInvalid();
});
