// @vitest-environment happy-dom
import { act, screen, within } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import { giveAnswer, moveOn } from '../../src/store/learn/actions.js';
import { LESSONS, LESSON_IDS } from '../../src/tutor/learn/lessons.js';
import { landingOn, seeded } from '../seeded.js';
import { believerIn, expert } from '../tutor/learn/learners.js';
import { follow, found, press, show, verdict } from './show.jsx';

const heading = (name) => screen.findByRole('heading', { name }, { timeout: 10_000 });
const feedback = () => screen.getByRole('alert');
const diceOnBoard = () =>
  screen.getAllByText(/^(Attacker|Defender) die/).map((it) => it.textContent);
const ATTACKER_FALLS = /Remove one attacker army/;
const DEFENDER_FALLS = /Remove one defender army/;

async function watchReplay() {
  await press('Show me');
  while (screen.queryByRole('button', { name: 'Next step' })) await press('Next step');
}

function answerNext(driver, id, learner) {
  const [{ exercise }] = driver.state.learn.activities[id].ahead;
  act(() => void driver.act(giveAnswer(id, learner(exercise)), moveOn(id, seeded(1))));
}

test('the board gives nothing away until the answer is in', async () => {
  show('#/learn/spare-dice');
  await heading('Remove the lost armies.');
  expect(diceOnBoard().join()).not.toContain(', ');
  await press('Done');
  expect(diceOnBoard().join()).toContain('sits out');
});

test('a mistake is named, replayed, tested again, and costs a star', async () => {
  const driver = show('#/learn/ties');
  await press(DEFENDER_FALLS, 'Done');
  expect(feedback()).toHaveTextContent('A common mistake: The attacker wins ties.');
  expect(screen.getByRole('button', { name: 'Try another' })).toHaveFocus();
  await watchReplay();
  expect(verdict()).toHaveTextContent('Attacker loses 1 army.');
  await press('Try another');
  expect(await heading('Remove the lost armies.')).toHaveFocus();
  await press(ATTACKER_FALLS, 'Done', 'Next', 'Attacker loses 2', 'Next');
  expect(screen.getByText('2 stars of 3')).toBeInTheDocument();
  expect(driver.state.learn.progress.stars).toEqual({ ties: 2 });
});

test.each(LESSON_IDS)('every question of %s has a “Show me” that comes back to it', async (id) => {
  const driver = show(`#/learn/${id}`);
  await screen.findByRole('heading', { level: 3 }, { timeout: 10_000 });
  for (const { kind } of LESSONS[id].exercises) {
    const prompt = screen.getByRole('heading', { level: 3 }).textContent;
    if (kind !== 'throw') {
      await watchReplay();
      await press('Back to the question');
    }
    expect(screen.getByRole('heading', { level: 3 })).toHaveTextContent(prompt);
    answerNext(driver, id, expert);
  }
});

test('an answer that two beliefs give names neither', async () => {
  show('#/learn/second-pair');
  await press(DEFENDER_FALLS, DEFENDER_FALLS, 'Done');
  expect(feedback()).toHaveTextContent('Several mistakes lead there.');
  expect(feedback()).not.toHaveTextContent('A common mistake');
});

test('lessons stay classic under a variant, and say so', async () => {
  show('#/learn/ties?variant=zombies');
  await press(DEFENDER_FALLS, 'Done');
  expect(screen.getByText(/by the classic rules/)).toBeVisible();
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
  await press(...Array(4).fill(ATTACKER_FALLS), 'Done');
  expect(feedback()).toHaveTextContent(
    'With 2 pairs of dice, exactly 2 armies must be lost in all.',
  );
});

test('an unknown lesson is explained, above the map', async () => {
  show('#/learn/constructor');
  await heading('Learn to fight a battle');
  expect(feedback()).toHaveTextContent('There is no lesson called “constructor”.');
});

test('a lost battle ends with its odds, and can be played from the other side', async () => {
  const driver = show('#/learn/brazil', { random: landingOn(1, 1, 1, 6, 6, 1, 1, 6, 6) });
  await press('3 dice', 'Roll the dice', ATTACKER_FALLS, ATTACKER_FALLS, 'Done');
  expect(screen.queryByRole('alert')).toBeNull();
  await press('3 dice');
  expect(feedback()).toHaveTextContent('Three attacking armies roll three dice');
  await press('Try again', '2 dice', 'Roll the dice', ATTACKER_FALLS, ATTACKER_FALLS, 'Done');
  expect(screen.getByText(/5 armies beat 3 about 64% of the time/)).toBeInTheDocument();
  expect(driver.state.learn.progress.stars).toEqual({ brazil: 2 });
  await press('Play as the defender');
  expect(await heading('Hold Brazil')).toBeInTheDocument();
});

test('the summary links what trips the learner to its lesson, and the check starts anew', async () => {
  const driver = show('#/learn/check');
  await heading('Final check');
  for (let asked = 0; asked < 10; asked++) {
    answerNext(driver, 'check', believerIn('every-die-risks-an-army'));
  }
  const tripping = within(screen.getByRole('list', { name: 'Still trips you' }));
  expect(tripping.getByRole('listitem')).toHaveTextContent('Every attack die puts an army');
  expect(tripping.getByRole('link')).toHaveAttribute(
    'href',
    'https://tutor.example/#/learn/spare-dice',
  );
  await follow('Learn', /^Final check/);
  expect(await found('Question 1 of 10')).toBeInTheDocument();
});

test('a reset asks first', async () => {
  show('#/learn/ties');
  await press(ATTACKER_FALLS, 'Done', 'Next', 'Attacker loses 2');
  await follow('All lessons');
  await press('Reset progress', 'Keep them');
  expect(screen.getByText('You have done 1 of 5 lessons.')).toBeVisible();
  await press('Reset progress', 'Yes, reset');
  expect(screen.getByText('Your progress is reset.')).toHaveFocus();
  expect(screen.getByRole('link', { name: 'Roll the dice' })).toBeVisible();
});

test('a widget takes no focus on load, and never scrolls its host', async () => {
  const scrolled = vi.spyOn(Element.prototype, 'scrollIntoView');
  show('#/learn/ties', { canBrowse: false });
  await heading('Remove the lost armies.');
  expect(document.body).toHaveFocus();
  await press(ATTACKER_FALLS, 'Done', 'Next');
  expect(await heading('Who loses what?')).toHaveFocus();
  expect(scrolled).not.toHaveBeenCalled();
  scrolled.mockRestore();
});
