// @vitest-environment happy-dom
import { act, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ask } from '../../src/store/navigation.js';
import { answer, breakdown, follow, found, press, show, verdict } from './show.jsx';

const box = () => screen.getByRole('searchbox', { name: 'Ask a rule or type a roll' });
const asking = (text) => show(`#/ask?q=${encodeURIComponent(text)}`);

test('a typed roll is answered, and its sides swap in one tap', async () => {
  show();
  await userEvent.type(box(), '6 5 vs 4 3');
  expect(await found('Attacker rolled 6, 5 and defender 4, 3')).toBeInTheDocument();
  expect(verdict()).toHaveTextContent('Defender loses 2 armies.');
  await press('Swap sides');
  expect(verdict()).toHaveTextContent('Attacker loses 2 armies.');
});

test('ambiguous text shows no figure until one tap says what was meant', async () => {
  const tutor = asking('3v2');
  await found('Which did you mean?', { selector: 'h2' });
  expect(document.body).not.toHaveTextContent('%');
  await press('A battle of 3 armies against 2');
  expect(screen.getByText('36.3%')).toBeInTheDocument();
  expect(tutor.hash).toBe('#/ask?q=3v2&as=battle&attacker=3&defender=2');
});

test.each([
  ['I rolled 6 5 and he rolled 6 too', 'Who attacked?'],
  ['attacker rolls three dice: 6, 5. defender rolls 6', 'Is this what you meant?'],
])('“%s” gets no verdict until it is confirmed', async (text, question) => {
  asking(text);
  await found(question, { selector: 'h2' });
  expect(screen.queryByRole('status', { name: 'Verdict' })).toBeNull();
  await press(/^Attacker rolled 6,\s5/);
  expect(verdict()).toHaveTextContent('Attacker loses 1 army.');
});

test('what is offered is corrected in place, and its link keeps the correction', async () => {
  const tutor = asking('I blocked two fives with a five and a six');
  await found('Who attacked?');
  await press('Correct the numbers');
  await userEvent.clear(screen.getByLabelText('Attacker’s dice'));
  await press('Settle this roll');
  expect(screen.getByRole('alert')).toHaveTextContent('Type what each side’s dice show');
  await userEvent.type(screen.getByLabelText('Attacker’s dice'), '663{Enter}');
  expect(verdict()).toHaveTextContent('Defender loses 2 armies.');
  expect(tutor.hash).toMatch(/&as=roll&attacker=6-6-3&defender=5-5$/);
});

test.each([
  ['#/ask?q=should+I+attack+8+vs+5&swap=1', 'Who attacked?'],
  ['#/ask?q=I+got+6+5+and+he+got+6&reading=2', 'Who attacked?'],
  ['#/ask?q=21v31&reading=1', 'Which did you mean?'],
  ['#/ask?q=3v2&as=battle&attacker=x&defender=2', 'Which did you mean?'],
])('%s may have confirmed another reading, so it asks again', async (hash, question) => {
  show(hash);
  await found(question, { selector: 'h2' });
  expect(document.body).not.toHaveTextContent(/%|loses/);
});

test('a sum in doubt is put as a sentence, and one tap confirms or corrects it', async () => {
  asking('14 territories and a lot of Asia');
  await found('Do you hold 14 territories in all, with the whole of Asia?');
  expect(answer()).toBeEmptyDOMElement();
  expect(screen.getByRole('button', { name: 'Yes, work it out' })).toBeVisible();
  await userEvent.click(screen.getByRole('checkbox', { name: /^Asia/ }));
  expect(answer()).toHaveTextContent('You get 4 armies.');
});

test('a sum says what is missing, and keeps what was said', async () => {
  asking('I have Asia and Australia, how many armies');
  await found('You named Asia and Australia. How many territories do you hold in all?');
  await userEvent.type(screen.getByLabelText('Territories in all'), '18');
  expect(answer()).toHaveTextContent('You get 15 armies.');
});

test('a question in doubt is a plain choice of three', async () => {
  asking('something about my armies');
  await found('Which did you mean?', { selector: 'h2' });
  expect(screen.getAllByRole('button', { name: /\?/ })).toHaveLength(3);
  expect(screen.queryByRole('alert')).toBeNull();
});

test('typed army counts are shown, checked, swapped and carried along', async () => {
  const tutor = asking('attacker has 2 armies and rolled 6 5, defender rolled 4');
  expect(await found('Attacker rolled 6, 5 (2 armies) and defender 4')).toBeInTheDocument();
  expect(screen.getByRole('alert')).toBeInTheDocument();
  expect(screen.queryByRole('status', { name: 'Verdict' })).toBeNull();
  await press('Swap sides');
  expect(verdict()).toHaveTextContent('Attacker loses 1 army.');
  await userEvent.click(screen.getByRole('link', { name: 'Open this roll' }));
  expect(tutor.hash).toBe('#/roll?attacker=4&defender=6-5&armies=-2');
});

test('Open this roll keeps the armies typed before, and costs none of them', async () => {
  const tutor = show('#/roll');
  await userEvent.type(screen.getByLabelText('Attacker’s armies'), '9');
  await userEvent.type(screen.getByLabelText('Defender’s armies'), '4');
  await userEvent.type(box(), '6 5 vs 4 3');
  await follow('Open this roll');
  expect(verdict()).toHaveTextContent('Defender loses 2 armies.');
  await press('Next roll');
  expect(tutor.hash).toBe('#/battle?attacker=9&defender=4');
});

test('a special battle named in the text is answered by its rules, for that answer alone', async () => {
  const tutor = asking('6 4 vs 6 4 zombies');
  expect(await found(/^Zombies \(app\) rules\./)).toBeInTheDocument();
  expect(verdict()).toHaveTextContent('Defender loses 2 armies.');
  expect(tutor.inView.rules.variant).toBe('classic');
});

test('a box named in the text answers for it, and can be kept', async () => {
  const tutor = asking('how far can I fortify in the 2016 rules');
  expect(await found(/goes along any chain/, { ignore: '.unseen' })).toBeVisible();
  expect(tutor.state.chosen.box).toBeNull();
  await press('That is my box');
  expect(tutor.state.chosen.box).toBe('current');
});

test.each([
  ['2.5 armies vs 3', /“2.5” is neither/],
  ['legacy 6 4 vs 5 3', 'Which special battle is it?'],
  ['wie viele Würfel darf der Verteidiger werfen', 'That looks like German.'],
  ['combien de dés pour le défenseur', 'I can only read English, German and Italian.'],
  ['-4 vs 7', /“-4” is neither a die face nor an army count/],
  ['6 4 1 vs', /Now add the defender’s dice/],
  ['defender rolled 6 2', /Now add the attacker’s dice/],
  ['I have 2 armies can I roll 2 dice', /attack with one die, or defend with two dice/],
  ['who wins ties against zombies', /^Ties go to the attacker/],
  ['is russia next to ural', /^Russia, here called Ukraine, and Ural are neighbors/],
])('"%s" shows %s', async (text, words) => {
  asking(text);
  expect(await found(words, { ignore: '.unseen' })).toBeInTheDocument();
});

test('a question gets its answer, basis and an example', async () => {
  asking('does the attacker win ties');
  expect(await found(/US rules 1993, p. 9/, { selector: 'p' })).toBeInTheDocument();
  expect(screen.getAllByText(/^Ties go to the defender, so/)[0]).toBeInTheDocument();
  expect(verdict()).toHaveTextContent('Attacker loses 2 armies.');
});

test.each([
  ['how do I castle in chess', 'We have no ruling on that'],
  ['tie '.repeat(200), /over 500 characters/],
])('what cannot be answered says so (%#)', async (text, notice) => {
  asking(text);
  expect(await found(notice, { ignore: '.unseen' })).toBeInTheDocument();
});

test('the empty box offers disputes, and Escape returns from an answer', async () => {
  const tutor = show('#/rules/pieces');
  await userEvent.click(box());
  expect(await found('Common disputes')).toBeInTheDocument();
  await userEvent.keyboard('tie{Escape}');
  expect(tutor.hash).toBe('#/rules/pieces');
  expect(box()).toHaveValue('');
});

test('nothing typed breaks the screen or becomes markup', async () => {
  // The search must have loaded, or every text would only show "Loading…".
  const tutor = asking('6 5 vs 4 3');
  await found('Attacker rolled 6, 5 and defender 4, 3');
  const piece = fc.oneof(
    fc.string(),
    fc.constantFrom(
      '<img src=x>',
      '6 4',
      'vs',
      '0',
      '99999999999999999999',
      'dice',
      'armies',
      'attacker',
      'tie',
    ),
  );
  fc.assert(
    fc.property(fc.array(piece), (pieces) => {
      act(() => void tutor.act(ask(pieces.join(' '))));
      expect(document.querySelector('img')).toBeNull();
      expect(breakdown()).toBeNull();
    }),
    { seed: 1, numRuns: 300 },
  );
});

test('a picked reading stays through a change of box', async () => {
  asking('3v2');
  await press('A battle of 3 armies against 2');
  await press('Your box', /^RisiKo/);
  expect(screen.getByRole('heading', { name: 'A battle of 3 armies against 2' })).toBeVisible();
});
