import { button } from './fixtures.js';

const remove = (page, side) => button(page, new RegExp(`^Remove one ${side} army`));
export const prompt = (page) => page.getByRole('heading', { level: 3 });
export const ending = (page) => page.locator('.board.ending');

/** A die that is in no pair yet. */
export const freeDie = (page, side, face) =>
  page
    .getByRole('button', { name: new RegExp(`^${side} die ${face}`, 'i'), pressed: false })
    .first();

/** Makes the next page throw these faces in turn, attacker's first, over and over. */
export function loadDice(page, faces) {
  return page.addInitScript((loaded) => {
    // Draws are used from the last to the first.
    crypto.getRandomValues = (draws) =>
      draws.map((_, at) => loaded[(draws.length - 1 - at) % loaded.length] - 1);
  }, faces);
}

/** The question on the page, with each side's dice from highest to lowest. */
export async function questionOn(page) {
  await page.locator('.lesson-prompt').waitFor();
  return page.locator('.lesson').evaluate((lesson) => {
    const textsOf = (selector) =>
      [...lesson.querySelectorAll(selector)].map((it) => it.textContent);
    const bySide = (read) => ({ attacker: read('attacker'), defender: read('defender') });
    const faceOf = (die) =>
      Number(/die (\d)/.exec(die.querySelector('button')?.ariaLabel ?? die.textContent)?.[1]);
    return {
      asked: textsOf('.lesson-prompt h3')[0],
      isExpert: textsOf('.lesson-prompt')[0].includes('expert rules'),
      options: textsOf('.lesson-options button'),
      armies: bySide((side) => parseInt(textsOf(`[data-side=${side}] > span`).at(-1), 10)),
      dice: bySide((side) =>
        [...lesson.querySelectorAll(`.board-die.${side}`)]
          .map(faceOf)
          .sort((one, other) => other - one),
      ),
    };
  });
}

const pairsIn = ({ attacker, defender }) =>
  attacker.slice(0, defender.length).map((face, rank) => [face, defender[rank]]);
const losersIn = (dice) =>
  pairsIn(dice).map(([attack, defense]) => (attack > defense ? 'defender' : 'attacker'));
const pairing = (page, dice) =>
  pairsIn(dice).flatMap(([attack, defense]) => [
    freeDie(page, 'attacker', attack),
    freeDie(page, 'defender', defense),
  ]);
const removing = (page, losers) => [
  ...losers.map((side) => remove(page, side)),
  button(page, 'Done'),
];

export const isThrow = ({ asked }) => /^Roll for|Roll them!$/.test(asked);

/** By the rules as a player knows them, with no help from the tutor's own code. */
function rightOption({ asked, isExpert, options, armies, dice }) {
  const count = (wanted) => options.find((option) => parseInt(option, 10) === wanted);
  if (asked.includes('re-roll')) {
    return isExpert && asked.includes('attacker') ? 'Allowed' : 'Not allowed';
  }
  if (asked.includes('see this roll')) return 'Not allowed';
  if (asked.includes('move in')) return count(dice.attacker.length);
  if (asked.includes('long run')) return armies.attacker > 3 ? 'Attacker' : 'Defender';
  if (asked.includes('defender')) return count(Math.min(2, armies.defender));
  if (asked.includes('dice')) return count(Math.min(3, armies.attacker - 1));
  const losers = losersIn(dice);
  if (new Set(losers).size > 1) return 'Each side loses 1';
  return options.find((option) => option.toLowerCase() === `${losers[0]} loses ${losers.length}`);
}

/** The buttons to press, in order. */
export function rightAnswer(page, question) {
  if (isThrow(question)) return [button(page, 'Roll the dice')];
  if (question.asked.startsWith('Pair')) return pairing(page, question.dice);
  if (question.asked.startsWith('Remove')) return removing(page, losersIn(question.dice));
  return [button(page, rightOption(question))];
}

/** Ways to get it wrong, each a list of buttons. */
export function wrongAnswers(page, question) {
  const { asked, dice, options } = question;
  if (isThrow(question)) return [];
  if (asked.startsWith('Pair')) {
    return [pairing(page, { ...dice, attacker: dice.attacker.toReversed() })];
  }
  if (asked.startsWith('Remove')) {
    return [[], ['attacker'], ['defender'], ['attacker', 'attacker'], ['attacker', 'defender']]
      .filter((losers) => losers.join() !== losersIn(dice).sort().join())
      .map((losers) => removing(page, losers));
  }
  return options.filter((it) => it !== rightOption(question)).map((it) => [button(page, it)]);
}

/** Presses without a pointer, so that no driver scrolls the page and no tap is taken for a slip. */
export async function activate(...controls) {
  for (const control of controls) await control.dispatchEvent('click');
}

export async function answerRightly(page) {
  await activate(...rightAnswer(page, await questionOn(page)));
}

export async function answerWrongly(page) {
  await activate(...wrongAnswers(page, await questionOn(page))[0]);
}

/** Answers every question that is left of a lesson. */
export async function finishLesson(page) {
  do {
    const question = await questionOn(page);
    await activate(...rightAnswer(page, question));
    if (!isThrow(question)) await activate(button(page, 'Next'));
  } while (!(await ending(page).isVisible()));
}
