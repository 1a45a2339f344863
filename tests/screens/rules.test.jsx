// @vitest-environment happy-dom
import { screen } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import { RULING_IDS, answerOf, questionOf } from '../../src/rulebook/rulebook.js';
import { follow, found, press, show } from './show.jsx';
import userEvent from '@testing-library/user-event';

test('the index leads to every ruling, by way of its topic or at once', async () => {
  show('#/rules');
  await found('The rules of Risk');
  const links = screen.getAllByRole('link', { hidden: true }).map((link) => link.textContent);
  expect(links).toEqual(expect.arrayContaining(RULING_IDS.map(questionOf)));
  await follow(/^Cards/, 'How many armies is a set worth?');
  expect(
    screen.getByText('Based on the rulebook · US rules 1993, pp. 7, 8, 15'),
  ).toBeInTheDocument();
});

test('the quick reference holds the steps, what is allowed and the mistakes', async () => {
  show('#/rules/reference');
  await found('The six steps of a roll');
  const headings = screen.getAllByRole('heading').map((heading) => heading.textContent);
  expect(headings).toEqual(expect.arrayContaining(['Can', 'Cannot', 'Must', 'Common mistakes']));
});

test('other boxes are named with their pages, and the current one as unchecked', async () => {
  show('#/rules/fortifying');
  expect(await found('Germany, older, p. 9 · War (Brazil), pp. 6, 7')).toBeInTheDocument();
  expect(screen.getByText(/Current box .*reported, not checked$/)).toBeInTheDocument();
});

test.each([
  ['reinforcements', 'Territories held, in all', '１７ ', '17 territories give 5 armies.'],
  [
    'reinforcements',
    'Territories held, in all',
    '43',
    '“43” will not do. Enter a whole number from 1 to 42.',
  ],
  ['starting-armies', 'Players', '5', 'With 5 players, each starts with 25 armies.'],
  ['starting-armies', 'Players', '7', '“7” will not do. Enter a whole number from 2 to 6.'],
  ['set-values', 'Which set of the game', '12', 'The 12th set is worth 45 armies.'],
  ['armies-needed', 'Defending armies', '10', 'Against 10, it takes 15 armies for an 80% chance.'],
])('the tool on %s answers %s of %j', async (id, label, typed, result) => {
  show(`#/rules/${id}`);
  const field = await screen.findByRole('textbox', { name: label }, { timeout: 20_000 });
  await userEvent.clear(field);
  await userEvent.type(field, typed);
  expect(await found(result)).toBeInTheDocument();
});

test('continents add to reinforcements, where the territories allow them', async () => {
  show('#/rules/continents');
  await press('Asia +7');
  expect(screen.getByText('14 territories, with Asia, give 11 armies.')).toBeInTheDocument();
  await press('Africa +3');
  expect(
    screen.getByText('Holding Asia and Africa takes at least 18 territories.'),
  ).toBeInTheDocument();
});

test.each([
  ['card-sets', 'Card 1', 'cavalry', 'Cavalry, cavalry, and artillery do not make a set.'],
  ['borders', 'Another', 'Japan', 'Alaska and Japan are not neighbors.'],
])('the tool on %s answers a choice', async (id, label, choice, result) => {
  show(`#/rules/${id}`);
  await userEvent.selectOptions(
    await screen.findByLabelText(label, {}, { timeout: 20_000 }),
    choice,
  );
  expect(screen.getByText(result)).toBeInTheDocument();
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
  expect(await found('The rules of Risk')).toBeInTheDocument();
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
  expect(screen.queryByText('The rules of Risk')).toBeNull();
});
