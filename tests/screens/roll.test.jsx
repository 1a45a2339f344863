// @vitest-environment happy-dom
import { act, screen, within } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { landingOn } from '../seeded.js';
import { press, show, tapDice, verdict } from './show.jsx';

const EXAMPLE = '#/roll?attacker=6-4-1&defender=6-2';
const caption = () => document.querySelector('.steps-caption');

afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

test('opens on the worked example at Step 1, with the headline rule', () => {
  show();
  expect(caption()).toHaveTextContent('Step 1. Alice announces 3 dice');
  expect(screen.getByText('Ties go to the defender.')).toBeInTheDocument();
});

test('five taps give the verdict, the dice that it covers, and marks', async () => {
  show();
  await tapDice([1, 4, 6], [6, 2]);
  expect(verdict()).toHaveTextContent('Attacker loses 1 army. Defender loses 1 army.');
  expect(screen.getByText('3 dice against 2')).toBeInTheDocument();
  expect(screen.getByRole('button', { name: 'Attacker die 1, spare' })).toBeInTheDocument();
  expect(screen.queryByText(/Alice/)).toBeNull();
});

test('digits and Backspace work on a focused pad', async () => {
  const tutor = show();
  screen.getByRole('button', { name: 'Add attacker die 1' }).focus();
  await userEvent.keyboard('6549{Backspace}');
  expect(tutor.hash).toBe('#/roll?attacker=6-5&defender=');
});

test('a die changed in the middle of a walk-through gives the new verdict', async () => {
  show(EXAMPLE);
  await press(/^Go to step 3/, 'Defender die 6', 'Change defender die to 3');
  expect(verdict()).toHaveTextContent('Defender loses 2 armies.');
  expect(caption()).toHaveTextContent('Attack’s 6 beats 3.');
});

test('a full side offers a new roll', async () => {
  const tutor = show(EXAMPLE);
  await press('Add attacker die 5');
  expect(screen.getByRole('alert')).toHaveTextContent('Attacker’s side is full');
  await press('Start a new roll with 5');
  expect(tutor.hash).toBe('#/roll?attacker=5&defender=');
  expect(verdict()).toBeEmptyDOMElement();
});

test('Roll for me throws the counts announced', async () => {
  const tutor = show('', { random: landingOn(2, 6, 3) });
  await userEvent.click(
    within(screen.getByRole('group', { name: 'Attacker’s dice to roll' })).getByLabelText('1'),
  );
  await press('Roll for me');
  expect(tutor.hash).toBe('#/roll?attacker=2&defender=6-3');
});

test('an illegal roll is ruled on, stays entered, and switches to where it is legal', async () => {
  show('#/roll?attacker=6-5-4&defender=3-2-1');
  expect(screen.getByRole('alert')).toHaveTextContent(
    'The defender may roll at most 2 dice, not 3.',
  );
  await press('Use RisiKo! rules');
  expect(verdict()).toHaveTextContent('Defender loses 3 armies.');
  expect(screen.getByText(/Italian RisiKo! booklet, p. 8/)).toBeInTheDocument();
});

test('an unknown variant gets no verdict', () => {
  show(`${EXAMPLE}&variant=<b>`);
  expect(screen.getByRole('alert')).toHaveTextContent('There is no variant called “<b>”');
  expect(verdict()).toBeEmptyDOMElement();
});

describe('the walk-through', () => {
  test('steps by button and arrow key, and calls out the tie at Step 5 only', async () => {
    show();
    await press('Next step', 'Next step', 'Next step');
    expect(caption()).toHaveTextContent('Step 4. Skipped');
    expect(screen.queryByText('Common mistake')).toBeNull();
    await userEvent.keyboard('{ArrowRight}');
    expect(caption()).toHaveTextContent('Step 5.');
    expect(screen.getByText('“The attacker wins ties.”')).toBeInTheDocument();
    await press('Previous step');
    expect(screen.queryByText('Common mistake')).toBeNull();
  });

  test('plays to the verdict, and pauses', () => {
    vi.useFakeTimers();
    show();
    const click = (name) => act(() => screen.getByRole('button', { name }).click());
    click('Play');
    click('Pause');
    act(() => void vi.advanceTimersByTime(60_000));
    expect(caption()).toHaveTextContent('Step 2.');
    click('Play');
    for (let frame = 0; frame < 8; frame++) act(() => void vi.advanceTimersByTime(5000));
    expect(verdict()).toHaveTextContent('Attacker loses 1 army. Defender loses 1 army.');
    click('Replay');
    expect(caption()).toHaveTextContent('Step 1.');
  });

  test('shows one misconception with the verdict, and the others a tap away', async () => {
    show(EXAMPLE);
    expect(screen.getAllByText('Common mistake')).toHaveLength(1);
    await press(/^Next mistake/);
    expect(screen.getByText('“Only the highest pair counts.”')).toBeInTheDocument();
    expect(screen.queryByText('“The attacker wins ties.”')).toBeNull();
  });
});

test.each([
  ['1', '0', /That claim is wrong.*Only the highest pair counts.*Attack’s 4 beats 2/],
  [
    '0',
    '2',
    /Any of these mistakes.*attacker wins ties.*higher total.*11 against 8.*The pair that decides it/,
  ],
  ['3', '0', /That claim is wrong.*exactly 2 armies must be lost/],
  ['1', '1', /That claim is right/],
])('a claim of %s and %s is judged', async (attacker, defender, judgment) => {
  show(EXAMPLE);
  await press('We disagree');
  await userEvent.click(
    within(await screen.findByRole('group', { name: 'Attacker loses' })).getByLabelText(attacker),
  );
  await userEvent.click(
    within(screen.getByRole('group', { name: 'Defender loses' })).getByLabelText(defender),
  );
  expect(screen.getByText(/^That claim/).parentElement).toHaveTextContent(judgment);
});

test('an expert option says why not, then shows the verdict before and after', async () => {
  show(EXAMPLE);
  await press(/^Expert options/, 'Re-roll attacker die 4');
  expect(screen.getByRole('alert')).toHaveTextContent('In the standard game nobody re-rolls.');
  await userEvent.click(screen.getByRole('switch', { name: 'Card re-roll' }));
  await press('Re-roll defender die 2');
  expect(screen.getByRole('alert')).toHaveTextContent('A defender may never re-roll');
  await press('Re-roll attacker die 4', 'It landed on 2');
  expect(screen.getByRole('alert')).toHaveTextContent(
    /the 4 became a 2.Before: Attacker loses 1 army. Defender loses 1 army.After: Attacker loses 2 armies./,
  );
});

describe('sharing', () => {
  const SHARED = `Risk, 6, 4, 1 against 6, 2: Attacker loses 1 army. Defender loses 1 army. https://tutor.example/${EXAMPLE}`;

  test('falls back to the clipboard', async () => {
    const write = vi.spyOn(navigator.clipboard, 'writeText').mockResolvedValue();
    show(EXAMPLE);
    await press('Share');
    expect(await screen.findByText('Link copied')).toBeInTheDocument();
    expect(write).toHaveBeenCalledWith(SHARED);
  });

  test('and then to text that can be selected', async () => {
    vi.spyOn(navigator.clipboard, 'writeText').mockRejectedValue(new Error('denied'));
    show(EXAMPLE);
    await press('Share');
    expect(await screen.findByLabelText('Copy this to share it')).toHaveValue(SHARED);
  });

  test('is hidden when no site is known', () => {
    show(EXAMPLE, { site: null });
    expect(screen.queryByRole('button', { name: 'Share' })).toBeNull();
  });
});

test('picking a variant with room for a waiting die puts it on the board', async () => {
  show(EXAMPLE);
  await tapDice([], [1]);
  expect(screen.getByText(/side is full/)).toBeInTheDocument();
  await userEvent.selectOptions(screen.getByLabelText('Rules variant'), 'risiko');
  expect(verdict()).toHaveTextContent('Attacker loses 2 armies. Defender loses 1 army.');
  expect(screen.queryByText(/side is full/)).toBeNull();
});

test('while taps wait for the next roll, only those can be taken back', async () => {
  show(EXAMPLE);
  await tapDice([3], []);
  const takeBack = (side) => screen.getByRole('button', { name: `Take back ${side} die` });
  expect(takeBack('attacker')).toHaveAttribute('aria-disabled', 'false');
  expect(takeBack('defender')).toHaveAttribute('aria-disabled', 'true');
});
