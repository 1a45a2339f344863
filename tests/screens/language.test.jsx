// @vitest-environment happy-dom
import { act, screen, waitFor } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { describe, expect, test } from 'vitest';
import { RULING_IDS, RULINGS, TOPICS } from '../../src/rulebook/rulebook.js';
import { IMPORTED_PARTS } from '../../src/screens/imported-parts.js';
import { showPart } from '../../src/store/game/turn.js';
import { seek } from '../../src/store/navigation.js';
import { editSetUp } from '../../src/store/set-up.js';
import { CHAPTERS } from '../../src/tutor/learn/lessons.js';
import { ENGLISH } from '../text/english.js';
import { found, press, show, tapDice, verdict } from './show.jsx';

const ROLL = 'attacker=6-4-2&defender=6-3&armies=5-2';
const SCREENS = [
  '#/?box=any',
  '#/?variant=zombies',
  '#/battle?box=any',
  ...['', '/why', '/more', '/dispute'].map((panel) => `#/roll${panel}?${ROLL}&claim=0-2`),
  '#/roll?attacker=6-5-4&defender=1&armies=2-1',
  '#/roll?attacker=3-2-1&defender=5-4&options=commander&changes=commander.1.6&variant=legacy-bunker',
  '#/battle/odds?attacker=14&defender=3-2-4&stop-at=4',
  `#/roll/log?${ROLL}`,
  '#/rules?box=any',
  '#/rules/reference?box=any',
  '#/rules/reference?box=risiko',
  ...TOPICS.map(({ id }) => `#/rules/topic/${id}?box=any`),
  ...RULING_IDS.filter((id) => RULINGS[id].tool || RULINGS[id].figure).map(
    (id) =>
      `#/rules/${id}?armies=3&players=4&territories=14&continents=europe&set=3&cards=wild,cavalry,cavalry&places=brazil,north-africa&defenders=3-2`,
  ),
  '#/learn?box=any',
  ...CHAPTERS.map((id) => `#/learn/${id}?box=any`),
  ...['5+vs+3', '10+vs+7', '6+4+1+vs+6+2', '6+4+vs'].map((text) => `#/ask?q=${text}`),
];

/** All that is read or heard. */
function shownWords() {
  const labels = [...document.querySelectorAll('[aria-label], [placeholder], [alt]')].flatMap(
    (it) => ['aria-label', 'placeholder', 'alt'].map((name) => it.getAttribute(name) ?? ''),
  );
  const leaves = [...document.body.querySelectorAll(':not(:has(*))')].map((it) => it.textContent);
  return [document.title, ...labels, ...leaves];
}

async function englishShownIn(language) {
  await waitFor(
    () => {
      expect(document.querySelector('.tutor')?.lang).toBe(language);
      expect(document.querySelector('[aria-busy]')).toBeNull();
    },
    { timeout: 20_000 },
  );
  expect(shownWords().length).toBeGreaterThan(15);
  return shownWords().filter((it) => ENGLISH.test(it));
}

describe.each(['de', 'it'])('in %s there is no English', (language) => {
  test.each(SCREENS)('at %s', async (link) => {
    show(`${link}&lang=${language}`);
    expect(await englishShownIn(language)).toEqual([]);
  });

  test.each([
    ['the six steps', '#/steps?box=any', [1, 2, 3, 4, 5, 6, 7].map(seek)],
    ['a turn', '#/turn?box=any', ['attack', 'fortify', 'card'].map(showPart)],
    ...['current', 'germany-2004', 'risiko'].map((box) => [
      `the set-up of ${box}`,
      `#/setup?box=${box}`,
      [1, 2, 3, 4, 5, 6, 7].map((step) => editSetUp({ players: 4, step })),
    ]),
  ])('in %s', async (_, link, actions) => {
    const driver = show(`${String(link)}&lang=${language}`);
    expect(await englishShownIn(language)).toEqual([]);
    for (const action of actions) {
      act(() => void driver.act(action));
      expect(await englishShownIn(language)).toEqual([]);
    }
  });
});

test('changing the language keeps an open roll, and chooses no box', async () => {
  const driver = show('#/battle');
  await tapDice([6, 4, 1], [6]);
  await userEvent.selectOptions(screen.getByRole('combobox', { name: 'Language' }), 'Deutsch');
  await press(/^Verteidiger.* 2$|2 .*Verteidiger/);
  await found(/Angreifer verliert 1 Einheit/);
  expect(driver.state).toMatchObject({ chosenLanguage: 'de', chosen: { box: null } });
  expect(driver.hash).toContain('lang=de');
});

test('a question in another language offers to switch, and is then answered', async () => {
  show('#/ask?q=chi vince in caso di pareggio');
  await found('That looks like Italian.', { selector: 'h2' });
  await press('Passa all’italiano');
  await found(/^Chi vince/);
  expect(screen.getByRole('status', { name: 'Regola' })).toHaveTextContent('vince il difensore');
});

test('a language that cannot be fetched is reported, and English stands in', async () => {
  const de = { ...IMPORTED_PARTS.de, core: () => Promise.reject(new Error('offline')) };
  show(`#/roll?${ROLL}&lang=de`, { parts: { ...IMPORTED_PARTS, de } });
  await found(/could not load the tutor in German/);
  expect(verdict()).toHaveTextContent('Attacker loses 1 army.');
});

test('a link that asks in English is answered in the reader’s language', async () => {
  show('#/ask?q=who+wins+a+tie&lang=de');
  await found('Wer gewinnt bei Gleichstand?');
  expect(screen.getByRole('button', { name: 'Switch to English' })).toBeVisible();
});
