// @vitest-environment happy-dom
import { act, screen, within } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { expect, test, vi } from 'vitest';
import { giveAnswer, moveOn } from '../../src/store/learn/actions.js';
import { seeded } from '../seeded.js';
import { believerIn } from '../tutor/learn/learners.js';
import { press, show, verdict } from './show.jsx';

const heading = (name) => screen.findByRole('heading', { name }, { timeout: 10_000 });
const link = (name) => screen.getByRole('link', { name });
const feedback = () => screen.getByRole('alert');
const diceOnBoard = () =>
  screen.getAllByText(/^(Attacker|Defender) die/).map((it) => it.textContent);
const ATTACKER_FALLS = /Take off one attacker army/;
const DEFENDER_FALLS = /Take off one defender army/;

async function watchReplay() {
  await press('Show me');
  while (screen.queryByRole('button', { name: 'Next step' })) await press('Next step');
}

test('the first lesson is a whole roll, done by the learner', async () => {
  const driver = show('#/learn');
  await heading('Learn to referee any roll');
  await userEvent.click(link('Start'));
  expect(document.title).toMatch(/^Lesson 1 · The higher die wins/);
  await press('3 dice', 'Next', 'Roll the dice', 'Next');
  await press('Attacker die 6', 'Defender die 4', 'Defender die 2', 'Attacker die 5');
  expect(feedback()).toHaveTextContent('RightHighest first: 6 meets 4, 5 meets 2.');
  await press('Next', ATTACKER_FALLS, 'Put back', DEFENDER_FALLS, DEFENDER_FALLS, 'Done', 'Next');
  expect(await heading(/Lesson done/)).toHaveFocus();

  await userEvent.click(link('All lessons'));
  expect(link('The higher die wins done')).toBeVisible();
  await userEvent.click(link('Continue'));
  expect(driver.hash).toBe('#/learn/ties');
});

test('the board gives nothing away until the answer is in', async () => {
  show('#/learn/spare-dice');
  await heading('Take off the lost armies.');
  expect(diceOnBoard().map((name) => name.slice(13))).toEqual(['2', '4', '1', '5', '3']);
  await press('Done');
  expect(diceOnBoard()).toContain('Attacker die 1, sits out');
});

test('a mistake is named, replayed, and tested again on another roll', async () => {
  show('#/learn/ties');
  await press(DEFENDER_FALLS, 'Done');
  expect(feedback()).toHaveTextContent('“The attacker wins ties.” Not so.');
  expect(screen.getByRole('button', { name: 'Try another' })).toHaveFocus();
  await watchReplay();
  expect(verdict()).toHaveTextContent('Attacker loses 1 army.');
  await press('Try another');
  expect(await heading('Take off the lost armies.')).toHaveFocus();
  expect(diceOnBoard()).not.toEqual(['Attacker die 4', 'Defender die 4']);
  expect(screen.getByText(/^Step 5/)).toBeInTheDocument();
});

test('an answer that two beliefs give names neither', async () => {
  show('#/learn/second-pair');
  await press(DEFENDER_FALLS, DEFENDER_FALLS, 'Done');
  expect(screen.getByText('Alice attacks')).toBeVisible();
  expect(feedback()).toHaveTextContent('That answer could come from more than one mistake.');
  expect(feedback()).not.toHaveTextContent('Not so.');
});

test('lessons stay classic under a variant, and say so', async () => {
  show('#/learn/ties?variant=zombies');
  await press(DEFENDER_FALLS, 'Done');
  expect(screen.getByText(/Lessons teach the classic rules/)).toBeVisible();
  expect(feedback()).toHaveTextContent('The defender wins every tied pair');
  await watchReplay();
  expect(verdict()).toHaveTextContent('Attacker loses 1 army.');
});

test('no more armies can be taken off than stand there', async () => {
  show('#/learn/ties');
  await press(DEFENDER_FALLS, DEFENDER_FALLS, DEFENDER_FALLS);
  expect(screen.getByText('Defender loses 2')).toBeVisible();
});

test('more losses than pairs are told apart from a wrong reading of the dice', async () => {
  show('#/learn/second-pair');
  await heading('Take off the lost armies.');
  for (let tap = 0; tap < 4; tap++) await press(ATTACKER_FALLS);
  await press('Done');
  expect(feedback()).toHaveTextContent(
    'With 2 pairs of dice, exactly 2 armies must be lost in all.',
  );
});

test('an unknown lesson is explained, above the map', async () => {
  show('#/learn/constructor');
  await heading('Learn to referee any roll');
  expect(feedback()).toHaveTextContent('There is no lesson called “constructor”.');
});

test('the summary links what still trips the learner to its lesson', async () => {
  const driver = show('#/learn/check');
  await heading('Final check');
  const learner = believerIn('every-die-risks-an-army');
  for (const { exercise } of driver.state.learn.activities.check.ahead) {
    act(() => void driver.act(giveAnswer('check', learner(exercise)), moveOn('check', seeded(1))));
  }

  const tripping = within(screen.getByRole('list', { name: 'Still trips you' }));
  expect(tripping.getByRole('listitem')).toHaveTextContent('Every attack die puts an army');
  expect(tripping.getByRole('link')).toHaveAttribute(
    'href',
    'https://tutor.example/#/learn/spare-dice',
  );
  expect(screen.getByRole('list', { name: 'Mastered' })).toHaveTextContent('never re-rolls');
  await press('Take it again');
  expect(screen.getByText('Question 1 of 10')).toBeInTheDocument();
});

test('a reset asks first', async () => {
  show('#/learn/capture');
  await press('3 armies', 'Next', '4 armies');
  await userEvent.click(link('All lessons'));
  await press('Reset progress', 'Keep them');
  expect(screen.getByText(/^1 of \d+ lessons done$/)).toBeVisible();
  await press('Reset progress', 'Yes, reset');
  expect(screen.getByText('Your progress is reset.')).toHaveFocus();
  expect(link('Start')).toBeVisible();
});

test('a widget takes no focus on load, and never scrolls its host', async () => {
  const scrolled = vi.spyOn(Element.prototype, 'scrollIntoView');
  show('#/learn/ties', { canBrowse: false });
  await heading('Take off the lost armies.');
  expect(document.body).toHaveFocus();
  await press(ATTACKER_FALLS, 'Done', 'Next');
  expect(await heading('Who loses armies on this roll?')).toHaveFocus();
  expect(scrolled).not.toHaveBeenCalled();
  scrolled.mockRestore();
});
