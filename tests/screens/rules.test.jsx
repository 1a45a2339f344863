// @vitest-environment happy-dom
import { screen } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import { RULING_IDS, answerOf, questionOf } from '../../src/rulebook/rulebook.js';
import { follow, found, show } from './show.jsx';
import userEvent from '@testing-library/user-event';

test('the rulebook holds the steps, the reference, the mistakes and every ruling', async () => {
  show('#/rules');
  await found('The six steps of a roll');
  const headings = screen.getAllByRole('heading').map((heading) => heading.textContent);
  expect(headings).toEqual(
    expect.arrayContaining([
      'A worked example',
      'Can',
      'Cannot',
      'Must',
      'Common mistakes',
      ...RULING_IDS.map(questionOf),
    ]),
  );
});

test.each(RULING_IDS)('%s has its own page and title', async (id) => {
  show(`#/rules/${id}`);
  expect(await found(answerOf(id, 'classic'))).toBeInTheDocument();
  expect(document.title).toBe(`${questionOf(id)} · Risk Dice Tutor`);
});

test('a ruling follows the variant, and says that it differs', async () => {
  const tutor = show('#/rules/ties');
  await userEvent.selectOptions(screen.getByLabelText('Rules variant'), 'zombies');
  expect(await found(/^Ties go to the attacker/)).toBeInTheDocument();
  expect(screen.getByText(/^Differs from classic/)).toBeInTheDocument();
  expect(tutor.hash).toBe('#/rules/ties?variant=zombies');
});

test('a broken link is explained above a working page', async () => {
  show('#/rules/nothing');
  expect(screen.getByRole('alert')).toHaveTextContent('There is no ruling called “nothing”');
  expect(await found('The six steps of a roll')).toBeInTheDocument();
});

test('a rendering fault offers a way back', async () => {
  vi.spyOn(console, 'error').mockImplementation(() => {});
  const Broken = () => {
    throw new Error('broken');
  };
  show('#/embed', { embedPage: <Broken /> });
  expect(screen.getByRole('alert')).toHaveTextContent('This could not be shown');
  await follow('Risk Dice Tutor');
  expect(screen.getByText('Alice attacks')).toBeInTheDocument();
});

test('a mistyped ruling in a compact widget offers a few, not the whole rulebook', async () => {
  show('#/rules/tie', { canBrowse: false });
  expect(await found('Who wins a tie?')).toBeInTheDocument();
  expect(screen.getByRole('alert')).toHaveTextContent('There is no ruling called “tie”');
  expect(screen.queryByText('The six steps of a roll')).toBeNull();
});
