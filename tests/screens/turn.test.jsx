// @vitest-environment happy-dom
import { act, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { expect, test, vi } from 'vitest';
import { ask } from '../../src/store/navigation.js';
import { answer, follow, found, letPass, press, show, tapDice, tick } from './show.jsx';

async function holding(territories, link = '#/turn?box=us-1993', host = {}) {
  const tutor = show(link, host);
  const field = await screen.findByLabelText('Territories in all', {}, { timeout: 20_000 });
  expect(answer()).toBeEmptyDOMElement();
  await userEvent.type(field, territories);
  return tutor;
}

test('territories, a continent, a set and its bonus are one sum', async () => {
  await holding('14');
  await tick(/^Australia/);
  await press(/^Trade a set/, /^A card shows/);
  expect(answer()).toHaveTextContent('You get 12 armies.');
  expect(
    screen.getByText(/4 for territories, 2 for Australia, 4 for a set, and 2 for/),
  ).toBeVisible();
  await press(/^You traded a set for 4/);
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
  await press(/^Trade a set/, /^Trade a set/, 'Card', 'Next turn');
  expect(screen.getByLabelText('Territories in all')).toHaveValue('');
  await press(/^3rd set/, 'Sets traded on earlier turns: one more');
  act(() => void tutor.act(ask('how much is the next set')));
  expect(await found('The 4th set is worth 10 armies.')).toBeVisible();
  await follow('Turn');
  await press('New game', 'No, keep this game');
  expect(screen.getByText('Trade a set for 10 armies')).toBeVisible();
  await press('New game', 'Yes, but skip the set-up');
  expect(screen.getByText('Trade a set for 4 armies')).toBeVisible();
  await press('Undo');
  expect(screen.getByText('Trade a set for 10 armies')).toBeVisible();
});

test('with no game counted, the next set is not guessed', async () => {
  show('#/ask?q=which+set+are+we+on');
  await screen.findByLabelText('Set of the game', {}, { timeout: 20_000 });
  expect(answer()).toBeEmptyDOMElement();
});

test('fixed values ask for the cards, and each own card earns two', async () => {
  await holding('8', '#/turn?box=risiko');
  await press(/^Trade a set/, /^A wild with a pair/, /^A card shows/, /^A card shows/);
  expect(answer()).toHaveTextContent('You get 18 armies.');
});

test('the bonus asks for the box, where none is chosen', async () => {
  await holding('9', '#/turn');
  await press(/^Trade a set/, /^A card shows/);
  expect(answer()).toBeEmptyDOMElement();
  await press(/^Nothing extra/);
  expect(answer()).toHaveTextContent('You get 7 armies.');
});

const part = () => screen.getByRole('button', { current: 'step' });

test('a trade after a knock-out is placed at once, and counts for the next set', async () => {
  await holding('9', '#/turn?box=germany-2004');
  await press('Attack', 'I took a player’s last territory', /^Trade a set/);
  expect(screen.getByText(/five cards or more, you must trade at once/)).toBeVisible();
  expect(screen.getByText('Place 4 armies now, and fight on.')).toBeVisible();
  await press(/^Trade a set/);
  expect(screen.getByText('Place 6 more armies now, and fight on.')).toBeVisible();
  await press('Armies');
  expect(answer()).toHaveTextContent('You get 3 armies.');
  await press('Card');
  expect(screen.getByText('Take one card.')).toBeVisible();
});

test('a turn reopens at its attacks once dice are rolled, and the next begins empty', async () => {
  await holding('12');
  await follow('Battle');
  await userEvent.type(screen.getByLabelText('Attacker’s armies'), '5');
  await userEvent.type(screen.getByLabelText('Defender’s armies'), '1');
  await tapDice([6, 5, 4], [3]);
  await follow('Turn');
  expect(part()).toHaveTextContent('Attack');
  expect(screen.getByText('Territories captured').nextSibling).toHaveTextContent('1');
  await follow('Back to the battle');
  await press('Move in', 'End my attacks');
  expect(await found('Make one move, if you wish.')).toBeVisible();
  expect(screen.getByText('Take one card.')).toBeVisible();
  await press('Next turn');
  expect(part()).toHaveTextContent('Armies');
  expect(answer()).toBeEmptyDOMElement();
  await press('Undo', 'Armies');
  expect(answer()).toHaveTextContent('You get 4 armies.');
});

test('a capture made without the tutor earns its card', async () => {
  await holding('12');
  await press('On to attacking', 'On to fortifying', 'On to your card');
  expect(screen.getByText('Take one card if you captured a territory.')).toBeVisible();
  await tick('I captured a territory');
  expect(screen.getByText('Take one card.')).toBeVisible();
});

test('42 territories win the game, and Undo takes that back', async () => {
  await holding('42');
  expect(answer()).toHaveTextContent('you have won');
  await press('Finish the game');
  expect(screen.getByRole('alert')).toHaveTextContent('You have won!');
  await press('Undo');
  expect(screen.getByLabelText('Territories in all')).toHaveValue('42');
});

test('RisiKo! is won by its objective alone', async () => {
  await holding('12', '#/turn?box=risiko');
  await press('I won the game');
  expect(screen.queryByRole('button', { name: /42/ })).toBeNull();
  await press('I have met my secret objective');
  expect(screen.getByRole('alert')).toHaveTextContent('You have won!');
});

test('the screen stays awake until the game is a day old, and then it is asked about', async () => {
  const release = vi.fn();
  const keepAwake = vi.fn(() => release);
  await holding('12', '#/turn', { keepAwake });
  await press(/^Trade a set/);
  expect(keepAwake).toHaveBeenCalledOnce();
  letPass(25 * 60 * 60 * 1000);
  act(() => void document.dispatchEvent(new Event('visibilitychange')));
  expect(screen.getByText('Is the game still on?')).toBeVisible();
  expect(release).toHaveBeenCalledOnce();
  await press('Yes, go on');
  expect(screen.getByText('Trade a set for 6 armies')).toBeVisible();
});

test('ending a turn asks about a roll left open, whose capture then earns the card', async () => {
  show('#/battle?attacker=5&defender=1');
  await tapDice([6, 5], [3]);
  await follow('Turn');
  await press('Card');
  expect(screen.getByText('Does the last roll count?')).toBeVisible();
  expect(screen.queryByRole('button', { name: 'Next turn' })).toBeNull();
  await press('Settle 2 against 1', 'Move in', 'End my attacks');
  expect(await found('Take one card.')).toBeVisible();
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
