// @vitest-environment happy-dom
import { act, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { expect, test, vi } from 'vitest';
import { ask } from '../../src/store/navigation.js';
import { answer, follow, found, letPass, press, show, tapDice, tick } from './show.jsx';

async function holding(territories, link = '#/turn?box=us-1993', host = {}) {
  const tutor = show(link, host);
  const field = await screen.findByLabelText('Territories', {}, { timeout: 20_000 });
  expect(answer()).toBeEmptyDOMElement();
  await userEvent.type(field, territories);
  return tutor;
}

test('territories, a continent, a set and its bonus are one sum', async () => {
  await holding('14');
  await tick(/^Australia/);
  await press('Trade a set', /^A card shows my land/);
  expect(answer()).toHaveTextContent('You get 12 armies.');
  expect(screen.getByText('4 + 2 + 4 + 2')).toBeVisible();
  await press('Take back: 1st set +4');
  expect(answer()).toHaveTextContent('You get 6 armies.');
  await press('Undo');
  expect(answer()).toHaveTextContent('You get 12 armies.');
  expect(screen.getByText('Undo took back the change to the sets traded.')).toBeVisible();
});

test('an impossible holding is explained, and gives no total', async () => {
  await holding('5');
  await tick(/^Asia/);
  expect(screen.getByRole('alert')).toHaveTextContent('Holding Asia takes at least 12 territories');
  expect(answer()).toBeEmptyDOMElement();
});

test('the next set is remembered, can be corrected, and is reset by a new game', async () => {
  const tutor = await holding('9');
  await press('Trade a set', 'Trade a set', 'End turn', 'Next turn');
  expect(screen.getByLabelText('Territories')).toHaveValue('');
  await press('Next: the 3rd, worth 8', 'Sets traded on earlier turns: one more');
  act(() => void tutor.act(ask('how much is the next set')));
  expect(await found('The 4th set is worth 10 armies.')).toBeVisible();
  await follow('Turn');
  await press('New game', 'No, keep this game');
  expect(screen.getByText('Next: the 4th, worth 10')).toBeVisible();
  await press('New game', 'Yes, start a new game');
  expect(screen.getByText('Next: the 1st, worth 4')).toBeVisible();
  await press('Undo');
  expect(screen.getByText('Next: the 4th, worth 10')).toBeVisible();
});

test('with no game counted, the next set is not guessed', async () => {
  show('#/ask?q=which+set+are+we+on');
  await screen.findByLabelText('Set of the game', {}, { timeout: 20_000 });
  expect(answer()).toBeEmptyDOMElement();
});

test('fixed values ask for the cards, and each own card earns two', async () => {
  await holding('8', '#/turn?box=risiko');
  await press('Trade a set', /^A wild with a pair/, /^A card shows/, /^A card shows/);
  expect(answer()).toHaveTextContent('You get 18 armies.');
});

test('the bonus asks for the box, where none is chosen', async () => {
  await holding('9', '#/turn');
  await press('Trade a set', /^A card shows/);
  expect(answer()).toBeEmptyDOMElement();
  await press(/^Nothing extra/);
  expect(answer()).toHaveTextContent('You get 7 armies.');
});

test('a trade after an elimination is placed at once, and counts for the next set', async () => {
  await holding('9', '#/turn?box=germany-2004');
  await press('Knocked a player out?', 'Trade a set now');
  expect(screen.getByText(/five or more, trades at once/)).toBeVisible();
  expect(screen.getByText('Place 4 armies now, and fight on.')).toBeVisible();
  expect(answer()).toHaveTextContent('You get 3 armies.');
  expect(screen.getByText('You captured, so take one card.')).toBeVisible();
  await press('Trade a set now');
  expect(screen.getByText('Place 6 more armies now, and fight on.')).toBeVisible();
});

test('ending a turn shows its totals and what is left, and both steps can be undone', async () => {
  const tutor = await holding('12');
  await follow('Start a battle');
  await userEvent.type(screen.getByLabelText('Attacker’s armies'), '5');
  await userEvent.type(screen.getByLabelText('Defender’s armies'), '1');
  await tapDice([6, 5, 4], [3]);
  await press('Move in', 'End turn');
  expect((await found('Captured')).nextSibling).toHaveTextContent('1');
  expect(screen.getByText('You captured, so take one card.')).toBeVisible();
  await press('Back', 'End turn', 'Next turn');
  expect(tutor.state.game.turn.territories).toBe('');
  await press('Undo');
  await follow('Turn');
  expect(screen.getByText(/^1 battle, 1 capture/)).toBeVisible();
  expect(answer()).toHaveTextContent('You get 4 armies.');
});

test('a capture made without the tutor earns its card', async () => {
  await holding('12');
  expect(screen.getByText('If a territory fell, take one card.')).toBeVisible();
  await tick('I captured a territory');
  expect(screen.getByText('You captured, so take one card.')).toBeVisible();
});

test('the screen stays awake until the game is a day old, and then it is asked about', async () => {
  const release = vi.fn();
  const keepAwake = vi.fn(() => release);
  await holding('12', '#/turn', { keepAwake });
  await press('Trade a set');
  expect(keepAwake).toHaveBeenCalledOnce();
  letPass(25 * 60 * 60 * 1000);
  act(() => void document.dispatchEvent(new Event('visibilitychange')));
  expect(screen.getByText('Is the game still on?')).toBeVisible();
  expect(release).toHaveBeenCalledOnce();
  await press('Yes, go on');
  expect(screen.getByText('Next: the 2nd, worth 6')).toBeVisible();
});

test('ending a turn asks about a roll left open, whose capture then earns the card', async () => {
  show('#/battle?attacker=5&defender=1');
  await tapDice([6, 5], [3]);
  await follow('Turn');
  await press('End turn');
  expect(screen.getByText('Does the last roll count?')).toBeVisible();
  expect(screen.queryByRole('button', { name: 'Next turn' })).toBeNull();
  await press('Settle 2 against 1', 'Move in', 'End turn');
  expect(await found('You captured, so take one card.')).toBeVisible();
});

test('“Enter your dice” asks before it goes on with an old battle', async () => {
  show('#/battle?attacker=10&defender=7');
  await tapDice([6, 4, 1], [6, 2]);
  await follow('Risk Dice Tutor');
  letPass(7 * 24 * 60 * 60 * 1000);
  await follow('Enter your dice');
  expect(await found('Is the game still on?')).toBeVisible();
  await press('No, start a new game');
  expect(screen.getByLabelText('Attacker’s armies')).toHaveValue('');
});

test('a friend’s box is named as the link’s, and changes no sum of the game', async () => {
  const tutor = await holding('8', '#/turn');
  await press('Your box', /^The 1993/);
  act(() => void tutor.open('#/rules/reinforcements?territories=8&box=risiko'));
  expect(await found('You get 2 armies.')).toBeVisible();
  expect(screen.getByRole('button', { name: 'This page’s box: RisiKo!' })).toBeVisible();
  expect(screen.getByText('This link uses the rules of RisiKo!')).toBeVisible();
  await follow('Turn');
  expect(answer()).toHaveTextContent('You get 3 armies.');
});

test('a figure shared with no box chosen is the same for a reader who has one', async () => {
  const write = vi.spyOn(navigator.clipboard, 'writeText').mockResolvedValue();
  const tutor = show('#/ask?q=8+territories');
  await press('Share');
  const [message, link] = write.mock.lastCall[0].split(' https://tutor.example/');
  await press('Your box', /^RisiKo/);
  act(() => void tutor.open(link));
  expect(message).toBe('With 8 territories, you get 3 armies.');
  expect(await found('You get 3 armies.')).toBeVisible();
});
