// @vitest-environment happy-dom
import { fireEvent, screen, within } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { landingOn } from '../seeded.js';
import { follow, found, letPass, press, show, tapDice, verdict } from './show.jsx';

const EXAMPLE = '#/roll?attacker=6-4-1&defender=6-2';
const MORE = EXAMPLE.replace('?', '/more?');
const SPLIT = 'Attacker loses 1 army. Defender loses 1 army.';
const button = (name) => screen.getByRole('button', { name });

async function choose(group, label) {
  const choices = await screen.findByRole('group', { name: group }, { timeout: 10_000 });
  await userEvent.click(within(choices).getByLabelText(label));
}

afterEach(() => vi.restoreAllMocks());

test('five taps give the verdict, marks, and the top call-out alone', async () => {
  show('#/roll');
  await tapDice([1, 4, 6], [6]);
  expect(verdict()).toBeEmptyDOMElement();
  await tapDice([], [2]);
  expect(verdict()).toHaveTextContent(SPLIT);
  expect(button('Attacker die 1, sits out')).toBeInTheDocument();
  expect(screen.getByRole('note', { name: 'Common mistake' })).toHaveTextContent(
    'attacker wins ties',
  );
  expect(screen.queryByText(/Alice/)).toBeNull();
});

test('Settle is offered once each side has a die', async () => {
  show('#/roll');
  await tapDice([6, 2], []);
  expect(screen.queryByRole('button', { name: /^Settle/ })).toBeNull();
  await tapDice([], [5]);
  expect(verdict()).toBeEmptyDOMElement();
  await press('Settle 2 against 1');
  expect(verdict()).toHaveTextContent('Defender loses 1 army.');
});

test('a forgotten Settle gives no verdict for the two rolls together, and asks', async () => {
  show('#/roll');
  await tapDice([3, 2], [5]);
  await tapDice([6, 6], [1]);
  expect(verdict()).toBeEmptyDOMElement();
  expect(screen.getByRole('alert')).toHaveTextContent('Is this all one roll?');
  await press('Undo');
  expect(screen.getByRole('alert')).toHaveTextContent('Undo took back the last die.');
});

test('digits fill the slots in order, and Backspace takes one back', async () => {
  const tutor = show('#/roll');
  await userEvent.keyboard('6549{Backspace}');
  expect(tutor.hash).toBe('#/roll?attacker=6-5&defender=');
});

test.each([
  ['64162', SPLIT],
  ['6 4 1 vs 6 2', SPLIT],
  ['64v5{Enter}', 'Defender loses 1 army.'],
  ['11166{Enter}64162', SPLIT],
  ['11166 64162', 'Attacker loses 2 armies.'],
])('typing “%s” gives “%s”', async (typed, said) => {
  show('#/roll');
  button('Add attacker die 1').focus();
  await userEvent.keyboard(typed);
  expect(verdict()).toHaveTextContent(said);
});

test('a tapped die is changed or removed', async () => {
  show(EXAMPLE);
  await press(/^Defender die 6/, 'Change defender die to 3');
  expect(verdict()).toHaveTextContent('Defender loses 2 armies.');
  await press(/^Defender die 2/, /^Remove/);
  expect(verdict()).toBeEmptyDOMElement();
  expect(button('Settle 3 against 1')).toBeInTheDocument();
});

test.each([
  ['attacker=6-4-1&defender=', 'attacker', /at most 3 dice/],
  ['attacker=6-4&defender=&armies=3-5', 'attacker', /With 3 armies.*at most 2 dice/],
  ['attacker=&defender=6-2', 'defender', /at most 2 dice/],
  ['attacker=1&defender=6&armies=2-3', 'attacker', /With 2 armies.*at most 1 die/],
])('with %s, one more %s key changes nothing and says why', async (query, side, why) => {
  const tutor = show(`#/roll?${query}`);
  await press(`Add ${side} die 5`);
  expect(screen.getByRole('alert')).toHaveTextContent(why);
  expect(tutor.hash).toBe(`#/roll?${query}`);
});

test('a refused third defense die fits once the rules allow it', async () => {
  show('#/roll');
  await tapDice([6], [6, 2, 1]);
  await press('Your box', /^RisiKo/);
  expect(screen.queryByText(/was not entered/)).toBeNull();
  await tapDice([4, 1], [1]);
  await press('Settle 3 against 3');
  expect(verdict()).toHaveTextContent('Attacker loses 2 armies. Defender loses 1 army.');
});

test('a key on a settled roll is refused, with its limit and the way on', async () => {
  show('#/roll');
  await tapDice([6, 4, 1], [6, 2, 6]);
  expect(screen.getByRole('alert')).toHaveTextContent(
    'That 6 was not entered. The defender rolls at most 2 dice. For a new roll, tap Next roll.',
  );
  expect(verdict()).toHaveTextContent(SPLIT);
  await press('Next roll');
  expect(verdict()).toBeEmptyDOMElement();
  expect(screen.getByText(/^Last roll/)).toHaveTextContent(SPLIT);
  await press('Undo');
  expect(verdict()).toHaveTextContent(SPLIT);
});

test('armies typed beside a linked roll are for the next one', async () => {
  const tutor = show(EXAMPLE);
  await userEvent.type(
    await screen.findByLabelText('Attacker’s armies', {}, { timeout: 10_000 }),
    '4',
  );
  await userEvent.type(screen.getByLabelText('Defender’s armies'), '2');
  await press('Next roll');
  await tapDice([6, 5, 3], [4, 2]);
  expect(verdict()).toHaveTextContent('Defender loses 2 armies.');
  expect(tutor.hash).toBe('#/roll?attacker=6-5-3&defender=4-2&armies=4-2');
});

test('the rules in force are named on the board', () => {
  show(`${EXAMPLE}&variant=zombies&options=card-reroll`);
  expect(verdict().parentElement).toHaveTextContent(/Zombies.*Card re-roll/);
});

test('Roll for me throws the counts announced', async () => {
  const tutor = show('#/battle/odds', { random: landingOn(2, 6, 3) });
  await choose('Attacker’s dice', '1');
  await press('Close', 'Roll for me');
  expect(tutor.hash).toBe('#/roll?attacker=2&defender=6-3');
});

describe('a second tap', () => {
  test.each([
    [349, EXAMPLE],
    [350, '#/battle'],
  ])('%i ms after Settle, on its spot, leaves %s', async (ms, hash) => {
    const tutor = show(`${EXAMPLE}&unsettled=1`);
    letPass(0);
    fireEvent.click(button('Settle 3 against 2'), { clientX: 100, clientY: 400 });
    letPass(ms);
    fireEvent.click(button('Next roll'), { clientX: 100, clientY: 400 });
    expect(tutor.hash).toBe(hash);
  });

  test('counts while the roll has slots left', async () => {
    const tutor = show('#/roll');
    await tapDice([6], []);
    await userEvent.click(button('Add attacker die 6'));
    expect(tutor.hash).toBe('#/roll?attacker=6-6&defender=');
  });

  test.each([
    ['is ignored on whatever took the button’s place', 105, EXAMPLE],
    ['counts on a button elsewhere', 200, '#/battle'],
  ])('after Roll for me %s', async (_, clientX, hash) => {
    const tutor = show('#/roll', { random: landingOn(6, 4, 1, 6, 2) });
    letPass(0);
    fireEvent.click(button('Roll for me'), { clientX: 100, clientY: 400 });
    letPass(100);
    fireEvent.click(button('Next roll'), { clientX, clientY: 400 });
    expect(tutor.hash).toBe(hash);
  });
});

test('an illegal roll is ruled on, stays entered, and switches to where it is legal', async () => {
  show('#/roll?attacker=6-5-4&defender=3-2-1');
  expect(screen.getByRole('alert')).toHaveTextContent(
    'The defender may roll at most 2 dice, not 3.',
  );
  await press('Use RisiKo! rules');
  expect(verdict()).toHaveTextContent('Defender loses 3 armies.');
  await follow('More');
  await press('Special battles and expert options');
  expect(await found(/Italian RisiKo! booklet, p. 8/)).toBeInTheDocument();
});

test('an unknown variant gets no verdict, until the reader goes on without it', async () => {
  show(`${EXAMPLE}&variant=<b>old`);
  expect(screen.getByRole('alert')).toHaveTextContent('There is no variant called “<b>old”');
  expect(screen.queryByRole('status', { name: 'Verdict' })).toBeNull();
  await press('Go on without it');
  expect(verdict()).toHaveTextContent(SPLIT);
});

test.each([
  ['1', '0', /That claim is wrong.*Only the highest pair counts.*The attacker’s 4 beats 2/],
  [
    '0',
    '2',
    /Any of these mistakes.*attacker wins ties.*higher total.*11 against 8.*The pair that decides it/,
  ],
  ['3', '0', /That claim is wrong.*exactly 2 armies must be lost/],
  ['1', '1', /That claim is right/],
])('a claim of %s and %s is judged', async (attacker, defender, judgment) => {
  show(EXAMPLE);
  await follow('More', 'We disagree');
  await choose('Attacker loses', attacker);
  await choose('Defender loses', defender);
  expect(screen.getByText(/^That claim/).parentElement).toHaveTextContent(judgment);
});

test('against zombies, giving the defender the tie is named as the mistake', async () => {
  show('#/roll/dispute?attacker=6-1&defender=6&claim=1-0&variant=zombies');
  const judgment = (await found(/^That claim is wrong/)).parentElement;
  expect(judgment).toHaveTextContent(
    /In this special battle, the attacker wins every tie.*mistake: The defender wins ties/,
  );
  expect(judgment).not.toHaveTextContent('higher total');
});

test('a disputed tie in a fortified city is shown with its +1', async () => {
  show('#/roll/dispute?attacker=5&defender=4&claim=0-1&variant=legacy-fortified');
  expect((await found(/^That claim is wrong/)).parentElement).toHaveTextContent('5 against 4 (+1)');
});

test('an expert option is offered at the dice that it can change', async () => {
  show(`${EXAMPLE}&options=card-reroll,commander`);
  await press(/^Defender die 2/);
  expect(screen.getByText(/A defender never re-rolls/)).toBeInTheDocument();
  await press(/^Attacker die 6.*army. Re-roll$/);
  expect(screen.queryByRole('button', { name: 'Turn to 6' })).toBeNull();
  await press(/^Attacker die 4.*Re-roll, Turn to 6$/, 'Re-roll', 'It landed on 2');
  expect(screen.getByText(/the 4 became a 2/)).toBeInTheDocument();
  expect(verdict()).toHaveTextContent('Attacker loses 2 armies.');
  await press(/^Attacker die 1, sits out. Turn to 6$/, 'Turn to 6');
  expect(verdict()).toHaveTextContent(SPLIT);
});

describe('sharing', () => {
  const SHARED = `Risk, attack 6, 4, 1 against defense 6, 2: Attacker loses 1 army. Defender loses 1 army. https://tutor.example/${EXAMPLE}`;

  test('falls back to the clipboard', async () => {
    const write = vi.spyOn(navigator.clipboard, 'writeText').mockResolvedValue();
    show(MORE);
    await press('Share');
    expect(await screen.findByText('Link copied')).toBeInTheDocument();
    expect(write).toHaveBeenCalledWith(SHARED);
  });

  test('and then to text that can be selected', async () => {
    vi.spyOn(navigator.clipboard, 'writeText').mockRejectedValue(new Error('denied'));
    show(MORE);
    await press('Share');
    expect(await screen.findByLabelText('Copy this to share it')).toHaveValue(SHARED);
  });

  test('a dispute carries its claim, in words and in the link', async () => {
    const write = vi.spyOn(navigator.clipboard, 'writeText').mockResolvedValue();
    show(EXAMPLE.replace('?', '/dispute?'));
    await choose('Attacker loses', '0');
    await choose('Defender loses', '2');
    await press('Share');
    expect(write.mock.lastCall[0]).toMatch(
      /wrong.*Defender loses 2 armies.*#\/roll\/dispute\?attacker=6-4-1&defender=6-2&claim=0-2$/,
    );
  });

  test('a changed die is owned up to', async () => {
    const write = vi.spyOn(navigator.clipboard, 'writeText').mockResolvedValue();
    show(`${MORE}&changes=commander.3.6&options=commander`);
    await press('Share');
    expect(write.mock.lastCall[0]).toMatch(/the 1 became a 6.*changes=commander\.3\.6/);
  });

  test('is hidden when no site is known', async () => {
    show(MORE, { site: null });
    await found('We disagree');
    expect(screen.queryByRole('button', { name: 'Share' })).toBeNull();
  });
});
