// @vitest-environment happy-dom
import { act, screen, waitFor } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { expect, test } from 'vitest';
import { landingOn } from '../seeded.js';
import { follow, found, press, show, tapDice, verdict } from './show.jsx';

const field = (side) => screen.getByLabelText(`${side}’s armies`);
const counts = () => [field('Attacker').value, field('Defender').value];

async function retype(input, typed) {
  await userEvent.click(input);
  await userEvent.keyboard(typed);
}

/** The armies needed for 80%, which are worked out after the rest is drawn. */
async function needed() {
  const line = (await found('for 80%')).parentElement;
  await waitFor(() => expect(line).not.toHaveTextContent('…'), { timeout: 10_000 });
  return line.textContent;
}

test('a tapped count is replaced by what is typed, and the odds follow', async () => {
  show('#/battle/odds?attacker=10&defender=7');
  expect(await found('72.6%')).toBeInTheDocument();
  expect(
    screen.getByText('On average the attacker loses 5.3 armies and the defender 6.2.'),
  ).toBeInTheDocument();
  await retype(field('Defender'), '10');
  expect(screen.getByText('48.0%')).toBeInTheDocument();
  expect(await needed()).toBe('15 for 80%');
  await press('Close', 'Undo');
  expect(counts()).toEqual(['10', '7']);
});

test('a count is corrected after a roll, and the verdict stays', async () => {
  show('#/battle?attacker=10&defender=7');
  await tapDice([6, 4, 1], [6, 2]);
  await retype(field('Attacker'), '12');
  await press('One defender army fewer');
  expect([counts(), verdict().textContent]).toEqual([
    ['12', '5'],
    'Attacker loses 1 army. Defender loses 1 army.',
  ]);
});

test('one army is told why it cannot attack', async () => {
  show('#/battle?attacker=1&defender=7');
  expect(await found(/cannot attack, because one army must stay behind/)).toBeInTheDocument();
});

test('a logged roll opens in the walk-through and comes back', async () => {
  show('#/battle?attacker=10&defender=7');
  await tapDice([6, 4], []);
  expect(screen.getByText('Attacker die, not rolled yet')).toBeInTheDocument();
  await tapDice([1], [6, 2]);
  await follow('Past rolls', /^Roll 1/);
  await press(/^Go to step 5/);
  expect(screen.getByRole('note', { name: 'Common mistake' })).toHaveTextContent(
    'The attacker wins ties.',
  );
  await press('Close');
  await waitFor(() => expect(screen.getByRole('link', { name: /^Roll 1/ })).toHaveFocus());
});

test('the log owns up to a changed die', async () => {
  show('#/battle?attacker=10&defender=7&options=card-reroll', { random: landingOn(2) });
  await tapDice([6, 4, 1], [6, 2]);
  await press(/^Attacker die 4/, 'Re-roll', 'Roll for me');
  await follow('Past rolls');
  expect(await screen.findByRole('link', { name: /^Roll 1/ })).toHaveTextContent('6, 2 (was 4), 1');
});

test('a capture waits with the keys, and then asks how many move in', async () => {
  show('#/battle?attacker=7&defender=1');
  await tapDice([5, 4, 2], [3, 6]);
  expect(screen.getByRole('alert')).toHaveTextContent(
    /That 6 was not entered. With 1 army.*at most 1 die.*tap Move in/,
  );
  await press('One defender army fewer', 'Move in');
  await retype(screen.getByLabelText('Armies to move in'), '2');
  expect(screen.getByRole('alert')).toHaveTextContent('Move 3 to 6');
  await press('Move one army more', 'Attack from the old territory');
  expect(counts()).toEqual(['4', '']);
});

test('a long log shows its latest rolls, and the rest on demand', async () => {
  show('#/battle/more?attacker=80&defender=80');
  await press('Roll to the end');
  expect(screen.getByRole('alert')).toHaveTextContent(/In \d+ rolls the attacker lost/);
  await follow('Past rolls');
  expect(await screen.findAllByRole('link', { name: /^Roll \d/ })).toHaveLength(50);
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
  expect(await found('to take both')).toBeInTheDocument();
  await tapDice([6, 6, 6], [1, 1]);
  await press('Move in', 'Attack from the new territory');
  expect(counts()).toEqual(['8', '3']);
  await tapDice([6, 2, 1], [5, 4]);
  await follow('Past rolls');
  expect(await found(/^The attacker has lost/)).toHaveTextContent(
    '1 army in all, and the defenders 3. Take one card',
  );
  await press('Close');
  await follow('More');
  await press('Stop this battle', 'End my attacks');
  expect(await found('Take one card.')).toBeVisible();
});

test('at the limit the board shows no chance, and rolls on only when told to', async () => {
  show('#/battle?attacker=6&defender=5&stop-at=4');
  await tapDice([1, 1, 1], [6, 6]);
  expect(screen.getByRole('alert')).toHaveTextContent('The limit is reached');
  expect(await found('At the limit')).toBeVisible();
  expect(document.body).not.toHaveTextContent('%');
  await press('Roll for me');
  expect(counts()).toEqual(['4', '5']);
  await press('Fight on', 'Next roll');
  expect(await found('to capture')).toBeVisible();
});

test('a territory added to the route has no chance until it is counted', async () => {
  show('#/battle/odds?attacker=14&defender=3-2');
  await press('Add a territory to attack next');
  expect(screen.getByText('chance to take both territories').parentElement).toHaveTextContent(
    '97.2%',
  );
  expect(screen.queryByRole('row', { name: /^3\./ })).toBeNull();
  await press(...Array(4).fill('Armies on territory 3: one more'));
  expect(screen.getByRole('row', { name: /3. Held by 4/ })).toHaveTextContent('76.2%');
  expect(await needed()).toBe('15 for 80%');
});

test('a gap in a route is named, and the route has no chance', async () => {
  show('#/battle/odds?attacker=14&defender=3-2');
  await press(
    ...Array(2).fill('Add a territory to attack next'),
    'Armies on territory 4: one more',
  );
  expect(screen.getByRole('alert')).toHaveTextContent('Territory 3 needs');
  expect(screen.queryByText(/^chance to take/)).toBeNull();
});

test('the armies needed for a route keep to its limit', async () => {
  show('#/battle/odds?attacker=15&defender=8-2&stop-at=10');
  expect(await needed()).toBe('21 for 80%');
});

test('the chance is for the dice chosen, which the board names', async () => {
  show('#/battle?attacker=2&defender=2&dice=-1');
  // Two rolls of one die against one: (15/36)².
  expect(await found('17.4%')).toBeInTheDocument();
  expect(verdict().parentElement).toHaveTextContent('Defender rolls 1 die');
});

test('a linked battle shows the way back, and asks before it joins a turn', async () => {
  const tutor = show('#/battle?attacker=10&defender=7');
  await tapDice([6, 4, 1], [6, 2]);
  act(() => void tutor.open('#/battle?attacker=30&defender=20'));
  await tapDice([1, 1, 1], [6, 6]);
  expect(verdict().parentElement).toHaveTextContent('From a link. Your own game is unchanged.');
  await press('Use it in my game', /^Add it to this turn/);
  expect(counts()).toEqual(['28', '20']);
  await press('Undo', 'Back to my game');
  expect(counts()).toEqual(['9', '6']);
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
  await press('Roll for me');
  expect(isAwake).toBe(true);
  await follow('More');
  await press('End my attacks', 'Next turn');
  expect(isAwake).toBe(false);
});

test('the focus stays near a button that its own press removes', async () => {
  show('#/battle?attacker=7&defender=1', { random: landingOn(6, 6, 6, 1) });
  await press('Roll for me', 'Move in');
  const panel = screen.getByText('The territory is captured').closest('.stage-panel');
  await waitFor(() => expect(panel).toHaveFocus());
});

test('a count steps from the number that the odds were read from', async () => {
  show('#/battle?attacker=1.000&defender=7');
  await press('One attacker army more');
  expect(field('Attacker')).toHaveValue('1001');
});

test('a bad count to stop at is marked on its field', async () => {
  show('#/battle/odds?attacker=10&defender=7&stop-at=x');
  await found(/The armies to stop at must be/);
  expect(screen.getByLabelText('Stop attacking at')).toBeInvalid();
});
