// @vitest-environment happy-dom
import { screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { expect, test } from 'vitest';
import { answer, follow, found, press, show } from './show.jsx';

const choose = async (players) =>
  userEvent.click(await screen.findByRole('radio', { name: players }, { timeout: 20_000 }));

/** What each step says to do, up to the last. */
async function tasks() {
  const said = [];
  while (screen.queryByRole('button', { name: 'Next step' })) {
    await press('Next step');
    said.push(screen.getByRole('heading', { level: 3 }).textContent);
  }
  return said;
}

test('four beginners get from Home to their first turn', async () => {
  const tutor = show();
  await follow(/^Start a game/);
  await choose('4');
  await press(/^Today’s box/);
  expect(await tasks()).toEqual([
    expect.stringContaining('30 armies'),
    expect.stringContaining('rolls one die'),
    expect.stringContaining('an empty territory'),
    expect.stringContaining('adding one army'),
    expect.stringContaining('Take out the mission cards, shuffle'),
    'To win, capture all 42 territories.',
  ]);
  await press('Start the first turn');
  expect(await found('Trade a set for 4 armies')).toBeVisible();
  expect(tutor.state.game).toMatchObject({ rules: { box: 'current' }, way: 'world' });
});

test.each([
  ['players=6&box=current', /only five colors/],
  ['players=2&box=risiko', /no game for two/],
  ['players=9&box=us-1993', /“9” is not one of those/],
])('%s is explained, and has no steps', async (link, why) => {
  show(`#/setup?${link}`);
  expect(await found(why)).toBeVisible();
  expect(screen.getByRole('button', { name: 'Next step' })).toHaveAttribute('aria-disabled');
});

test('a link changes nothing until its first turn is started, and never the remembered box', async () => {
  const tutor = show('#/setup?players=3&box=risiko');
  await found('Which box do you have?');
  expect(tutor.state.setUp.players).toBeNull();
  expect((await tasks()).at(-1)).toMatch(/secret objective/);
  expect(tutor.state.game.hasBegun).toBe(false);
  await press('Start the first turn');
  expect([tutor.state.game.rules.box, tutor.state.chosen.box]).toEqual(['risiko', null]);
});

test('the 2003-04 box’s mission game pays its fixed values', async () => {
  show('#/setup?players=3&box=germany-2004');
  await userEvent.click(await screen.findByRole('switch', {}, { timeout: 20_000 }));
  await tasks();
  await press('Start the first turn');
  await userEvent.type(await screen.findByLabelText('Territories in all'), '9');
  await press(/^Trade a set/, /^Three artillery/);
  expect(answer()).toHaveTextContent('You get 11 armies.');
  await press('I won the game', 'All four of my missions are done');
  expect(screen.getByRole('alert')).toHaveTextContent('You have won!');
});

test('“New game” offers the set-up', async () => {
  show('#/turn');
  await press('New game', 'Yes, and help us set it up');
  expect(await found('How many are playing?')).toBeVisible();
});
