// @vitest-environment happy-dom
import { act, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { expect, test, vi } from 'vitest';
import { follow, press, show, verdict } from './show.jsx';

const caption = () => document.querySelector('.caption');
const callout = () => screen.queryByRole('note', { name: 'Common mistake' });

test('steps by button and arrow key, and calls out the tie at Step 5 only', async () => {
  show('#/steps');
  await press('Next step', 'Next step', 'Next step');
  expect(caption()).toHaveTextContent(/^Step 4.*only ties/);
  expect(callout()).toBeNull();
  await userEvent.keyboard('{ArrowRight}');
  expect(caption()).toHaveTextContent(/^Step 5/);
  expect(callout()).toHaveTextContent('The attacker wins ties.');
  await press('Previous step');
  expect(callout()).toBeNull();
});

test('plays to the verdict, and pauses', () => {
  vi.useFakeTimers();
  show('#/steps');
  const click = (name) => act(() => screen.getByRole('button', { name }).click());
  click('Play');
  click('Pause');
  act(() => void vi.advanceTimersByTime(60_000));
  expect(caption()).toHaveTextContent(/^Step 2/);
  click('Play');
  for (let frame = 0; frame < 8; frame++) act(() => void vi.advanceTimersByTime(10_000));
  expect(verdict()).toHaveTextContent('Attacker loses 1 army. Defender loses 1 army.');
  click('Replay');
  expect(caption()).toHaveTextContent(/^Step 1/);
});

test('takes the keypad’s place, and returns to the same roll', async () => {
  const link = '#/roll?attacker=6-2&defender=5&armies=5-3';
  const tutor = show(link);
  await follow('Show why');
  await screen.findByRole('button', { name: 'Next step' }, { timeout: 10_000 });
  expect(caption()).toHaveTextContent(/^Step 1/);
  expect(screen.queryByRole('button', { name: /^Add / })).toBeNull();
  await press('Next step', 'Close');
  expect(tutor.hash).toBe(link);
  expect(verdict()).toHaveTextContent('Defender loses 1 army.');
});

test('a further call-out is the next step', async () => {
  show('#/roll/why?attacker=4&defender=4');
  await press(/^Go to step 5/);
  expect(callout()).toHaveTextContent('attacker wins ties');
  await press('Next step');
  expect(caption()).toHaveTextContent(/^Step 5/);
  expect(callout()).toHaveTextContent('lose more armies than they rolled');
});

test('Step 2 shows a changed die as thrown, and then its change', async () => {
  show('#/roll/why?attacker=3-2&defender=5&options=commander&changes=commander.1.6&frame=2');
  expect(caption()).toHaveTextContent(/^Step 2.*3, 2 against 5/);
  await press('Next step');
  expect(caption()).toHaveTextContent(/^Step 2.*the 3 became a 6/);
  expect(screen.getByText('Attacker die 6, changed from 3')).toBeInTheDocument();
});

test('a link to a frame past the end shows the verdict', () => {
  show('#/roll/why?attacker=6&defender=5&frame=99');
  expect(verdict()).toHaveTextContent('Defender loses 1 army.');
});

test('an illegal roll is ruled on instead', () => {
  show('#/roll/why?attacker=7&defender=5');
  expect(screen.getByRole('alert')).toHaveTextContent('not a die face');
  expect(verdict()).toBeEmptyDOMElement();
});
