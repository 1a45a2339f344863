import { expect, press, spaceTaps, tapDice, test } from './fixtures.js';
import { answerRightly, answerWrongly, loadDice } from './learner.js';

/** As browsers translate: each text node, new ones too, gives way to two nested `<font>` elements. */
function translate() {
  function pass() {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const nodes = [];
    while (walker.nextNode()) nodes.push(walker.currentNode);
    for (const node of nodes.filter(
      (it) => !it.parentElement.closest('font, script, style, textarea'),
    )) {
      const [outer, inner] = [document.createElement('font'), document.createElement('font')];
      inner.append(node.data);
      outer.append(inner);
      node.replaceWith(outer);
    }
  }
  addEventListener('DOMContentLoaded', () =>
    new MutationObserver(pass).observe(document.body, { childList: true, subtree: true }),
  );
}

const type = (page, label, text) => page.getByLabel(label, { exact: true }).fill(text);
const search = (text) => (page) => type(page, 'Ask a rule or type a roll', text);
const tap = (name) => (page) => press(page, name);
const dice = (attacker, defender) => (page) => tapDice(page, attacker, defender);
const box = (name) => async (page) => {
  await page.locator('.box-picker > button').first().click();
  await page.locator('.box-picker').getByRole('button', { name }).last().click();
};
const tick = (name) => (page) => page.getByRole('checkbox', { name }).click();
const fill = (label, text) => (page) => type(page, label, text);
const choose = (label, value) => (page) =>
  page.getByLabel(label, { exact: true }).selectOption(value);

const USES = {
  '': [box(/^RisiKo/), tap('Watch the six steps'), ...Array(7).fill(tap('Next step'))],
  '#/roll': [
    dice([6, 4, 1], [6, 2]),
    tap('Next roll'),
    dice([2], [5]),
    tap('Settle 1 against 1'),
    tap('Undo'),
    dice([6, 6], [1]),
    tap('More'),
    (page) => type(page, 'Attacker’s armies', '2'),
  ],
  '#/roll/dispute?attacker=6-5&defender=6-4&claim=0-2': [box(/^RisiKo/)],
  '#/battle?attacker=6&defender=3': [
    tap('One defender army more'),
    dice([6, 6, 6], [1, 1]),
    tap('Next roll'),
    dice([6, 6, 6], [1, 1]),
    tap('Undo'),
  ],
  '#/battle/odds?attacker=20&defender=5-3': [
    tap('Add a territory to attack next'),
    fill('Armies on territory 3', '12'),
    fill('Armies on territory 2', 'x'),
    tap('Remove territory 2'),
    tap('Close'),
    dice([6, 6, 6], [1, 1]),
  ],
  '#/battle?attacker=9&defender=2-1': [
    dice([6, 6, 6], [1, 1]),
    tap('Move in'),
    tap('Move one army fewer'),
    tap('Attack from the new territory'),
    dice([6, 2, 1], [6]),
    tap('More'),
    tap('Stop this battle'),
    tap('End my attacks'),
  ],
  '#/learn/first-roll': [
    answerRightly,
    answerWrongly,
    tap('Try another'),
    answerRightly,
    tap('Next'),
    answerRightly,
    answerRightly,
    tap('Next'),
  ],
  '#/learn/pairing': [answerRightly, tap('Next'), answerWrongly, tap('Show me'), tap('Next step')],
  '#/learn/brazil': [
    ...Array(2).fill(answerRightly),
    answerWrongly,
    tap('Try again'),
    ...Array(4).fill(answerRightly),
    tap('1 army'),
    tap('Show me'),
    tap('Try again'),
    answerRightly,
    tap('Play as the defender'),
  ],
  '#/turn?box=current': [
    fill('Territories in all', '14'),
    tap(/^Trade a set/),
    tap('Undo'),
    tap('On to attacking'),
    tap('Card'),
    tap('Next turn'),
  ],
  '#/setup?players=4': [tap(/^Today/), tap('Next step'), tap('Next step'), tap('Back')],
  '#/learn/new-armies': [tap('5 armies'), tap('4 armies'), tap('Next'), tap(/^Peru/)],
  '#/rules': [box(/^RisiKo/)],
  '#/rules/fortifying-distance': [box(/^The 1993/), box(/^Today/)],
  '#/rules/starting-armies': [fill('Players', '6'), fill('Players', '9'), fill('Players', '3')],
  '#/rules/reinforcements': [
    tick(/^Asia/),
    fill('Territories in all', '5'),
    fill('Territories in all', '30'),
  ],
  '#/rules/card-sets': [tap('Add cavalry'), tap('Add wild'), tap('Remove cavalry')],
  '#/rules/set-values': [fill('Set of the game', '7')],
  '#/rules/borders': [choose('Another', 'Brazil'), choose('One territory', 'Brazil')],
  '#/rules/armies-needed': [fill('Defending armies', '25')],
  '#/ask?q=tie': [
    search('6 5 vs 4'),
    search('10 armies vs 7'),
    search('12 armies vs 7'),
    search('how many dice'),
    search('pizza'),
  ],
  '#/embed': [choose('Box', 'risiko')],
};

for (const [hash, uses] of Object.entries(USES)) {
  test(`${hash || 'home'} reads the same when translated, however it is used`, async ({
    page,
    browser,
    site,
  }) => {
    const plain = await browser.newPage({ viewport: page.viewportSize(), serviceWorkers: 'block' });
    await page.addInitScript(translate);
    const both = (use) => Promise.all([page, plain].map(use));
    await both((each) => each.emulateMedia({ reducedMotion: 'reduce' }));
    await both((each) =>
      each.addInitScript(() => {
        // The same questions in both. A lesson draws until its point comes up, so no short cycle will do.
        let seed = 1;
        crypto.getRandomValues = (draws) => draws.map(() => (seed = (seed * 48271) % 2147483647));
      }),
    );
    if (hash.endsWith('brazil')) await both((each) => loadDice(each, [6, 6, 6, 1, 1]));
    await plain.addInitScript(spaceTaps);
    await both((each) => each.goto(site.url + hash));
    for (const use of uses) {
      await both(use);
      await expect(async () => {
        const [translated, original] = await both((each) =>
          each.locator('.tutor').first().textContent(),
        );
        expect(translated).toBe(original);
      }).toPass();
    }
    expect(await page.locator('font').count()).toBeGreaterThan(10);
    await plain.close();
  });
}
