// @vitest-environment happy-dom
import { screen } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import { leadOf } from '../../src/text/en/answers.js';
import { RULING_IDS } from '../../src/rulebook/rulebook.js';
import { questionOf } from '../../src/text/en/answers.js';
import { editionOf } from '../../src/rules/edition.js';
import { answer, breakdown, follow, found, press, show, tick } from './show.jsx';
import userEvent from '@testing-library/user-event';

const LEAD = { selector: '.ruling-answer' };

test('the index leads to every ruling, by way of its topic or at once', async () => {
  show('#/rules');
  await found('The rules of Risk');
  const links = screen.getAllByRole('link', { hidden: true }).map((link) => link.textContent);
  expect(links).toEqual(expect.arrayContaining(RULING_IDS.map(questionOf)));
  await follow(/^Cards/, 'How many armies is a set worth?');
  expect(screen.getByText(/US rules 1993, pp. 7, 8/)).toBeInTheDocument();
});

test('the quick reference holds the steps, what is allowed and the mistakes', async () => {
  show('#/rules/reference');
  await found('The six steps of a roll');
  const headings = screen.getAllByRole('heading').map((heading) => heading.textContent);
  expect(headings).toEqual(
    expect.arrayContaining(['You can', 'You cannot', 'You must', 'Common mistakes']),
  );
});

test('where boxes differ, a tap on an answer chooses its box, and the others fold away', async () => {
  const tutor = show('#/rules/fortifying-distance');
  await found('It depends on your box.');
  await press(/^To a neighbor only/);
  expect(screen.getByText('Your one fortifying move goes to a neighbor only.')).toBeVisible();
  expect(screen.getByText(/US rules 1993, p. 10/)).toBeVisible();
  expect(screen.queryByText(/any chain/)).toBeNull();
  expect(tutor.hash).toBe('#/rules/fortifying-distance?box=us-1993');
  await press('Sources and other boxes');
  expect(screen.getByText(/^Today’s box \(2015 on\), as reported/)).toBeVisible();
  await press('Your box: 1993', /^Today’s box.*Five colors/);
  expect(screen.getByText(/^As reported for today’s box/)).toBeVisible();
});

test('an unknown box is explained', async () => {
  show('#/rules/ties?box=moon');
  expect(screen.getByRole('alert')).toHaveTextContent('There is no box called “moon”');
  await press('Go on without it');
  expect(screen.queryByRole('alert')).toBeNull();
});

test.each([
  ['reinforcements', 'Territories in all', '１７ ', 'You get 5 armies.'],
  [
    'reinforcements',
    'Territories in all',
    '43',
    '“43” will not do. Enter a whole number from 1 to 42.',
  ],
  ['starting-armies', 'Players', '5', 'With 5 players, each starts with 25 armies.'],
  ['starting-armies', 'Players', '7', '“7” will not do. Enter a whole number from 2 to 6.'],
  ['set-values', 'Set of the game', '12', 'The 12th set is worth 45 armies.'],
  ['armies-needed', 'Defending armies', '10', 'It takes 15 armies for an 80% chance.'],
])('the tool on %s starts empty, and answers %s of %j', async (id, label, typed, result) => {
  show(`#/rules/${id}`);
  const field = await screen.findByRole('textbox', { name: label }, { timeout: 20_000 });
  expect(answer()).toBeEmptyDOMElement();
  await userEvent.type(field, typed);
  expect(await found(result)).toBeInTheDocument();
});

test('continents add to reinforcements, where the territories allow them', async () => {
  show('#/rules/reinforcements');
  await userEvent.type(await screen.findByLabelText('Territories in all'), '14');
  await tick(/^Asia/);
  expect(answer()).toHaveTextContent('You get 11 armies.');
  await tick(/^Africa/);
  expect(answer()).toBeEmptyDOMElement();
  expect(screen.getByRole('alert')).toHaveTextContent('takes at least 18 territories');
});

test('where values are fixed, the tool asks for the cards', async () => {
  show('#/rules/set-values?box=risiko');
  await press('Add cavalry', 'Add cavalry', 'Add infantry');
  expect(answer()).toHaveTextContent('do not make a set');
  await press('Remove infantry', 'Add wild');
  expect(answer()).toHaveTextContent('worth 12 armies');
  expect(screen.queryByLabelText('Set of the game')).toBeNull();
});

test('two territories are checked for a border', async () => {
  show('#/rules/borders');
  await userEvent.selectOptions(await screen.findByLabelText('One territory'), 'Alaska');
  await userEvent.selectOptions(screen.getByLabelText('Another'), 'Japan');
  expect(answer()).toHaveTextContent('Alaska and Japan are not neighbors.');
});

test.each(RULING_IDS)('%s has its own page and title', async (id) => {
  show(`#/rules/${id}`);
  expect(
    await found(leadOf({ id }, editionOf(null)).replaceAll('\u00a0', ' '), LEAD),
  ).toBeInTheDocument();
  expect(document.title).toBe(`${questionOf(id)} · Risk Dice Tutor`);
});

test('a ruling follows a special battle, names it and has the way back', async () => {
  const tutor = show('#/battle/more');
  await press('Special battles and expert options');
  await userEvent.selectOptions(screen.getByLabelText('Special battle'), 'zombies');
  await follow('Rules', 'Who wins a tie?');
  expect(await found(/^Ties go to the attacker/, LEAD)).toBeInTheDocument();
  expect(screen.getByText(/^Special battle: Zombies/)).toBeInTheDocument();
  expect(tutor.hash).toBe('#/rules/ties?variant=zombies');
  await press('Back to the usual dice');
  expect(screen.getByText(/^Ties go to the defender/, LEAD)).toBeInTheDocument();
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
  expect(breakdown()).toBeVisible();
  await follow('Risk Dice Tutor');
  expect(screen.getByText('Alice attacks')).toBeInTheDocument();
});

test('a mistyped ruling in a compact widget offers a few, not the whole rulebook', async () => {
  show('#/rules/tie', { canBrowse: false });
  expect(await found('Who wins a tie?')).toBeInTheDocument();
  expect(screen.getByRole('alert')).toHaveTextContent('There is no ruling called “tie”');
  expect(screen.queryByText('The rules of Risk')).toBeNull();
});

test('where nothing was shared, Share offers to copy the link', async () => {
  const write = vi.spyOn(navigator.clipboard, 'writeText').mockResolvedValue();
  navigator.share = () => Promise.reject(new DOMException('', 'AbortError'));
  show('#/rules/ties');
  await press('Share');
  expect(write).not.toHaveBeenCalled();
  await press('Copy link');
  expect(write.mock.lastCall[0]).toContain('#/rules/ties');
  delete navigator.share;
});
