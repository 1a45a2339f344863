import '@testing-library/jest-dom/vitest';
import { cleanup, render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { afterEach, vi } from 'vitest';
import { requestPart } from '../../src/components/parts.js';
import { IMPORTED_PARTS } from '../../src/screens/imported-parts.js';
import { Tutor } from '../../src/screens/Tutor.js';
import { recoveryText } from '../../src/text/en/shell.js';
import { seeded } from '../seeded.js';
import { storeAt } from '../store/drive.js';

// Fetched once, so that no test waits for words.
await Promise.all(
  ['core', 'panels', 'rules', 'learn'].map((part) => requestPart(IMPORTED_PARTS.en[part])),
);

/** Translators swap text nodes for elements, so React must never hold one: see docs/architecture.md. */
const heldTexts = new Set();
function noteHeldTexts(node) {
  if (
    node.nodeType === Node.TEXT_NODE &&
    Object.keys(node).some((key) => key.startsWith('__reactFiber'))
  ) {
    heldTexts.add(`"${node.data}" in ${node.parentElement?.outerHTML.slice(0, 120)}`);
  }
  node.childNodes.forEach(noteHeldTexts);
}

afterEach(() => {
  noteHeldTexts(document.body);
  const held = [...heldTexts];
  heldTexts.clear();
  cleanup();
  vi.useRealTimers();
  if (held.length > 0) throw new Error(`Text needs an element of its own: ${held.join('\n')}`);
});

/** Renders the whole tutor at a link, in place of any other. The file needs `@vitest-environment happy-dom`. */
export function show(hash = '', host = {}) {
  const driver = storeAt(hash);
  cleanup();
  const tutor = (
    <Tutor
      host={{
        store: driver.store,
        random: seeded(1),
        parts: IMPORTED_PARTS,
        canBrowse: true,
        fillsWindow: true,
        keys: document,
        setTitle: (title) => {
          document.title = title;
        },
        print: () => {},
        embedPage: <p />,
        site: 'https://tutor.example/',
        ...host,
      }}
    />
  );
  render(tutor);
  return driver;
}

/** What stands in the place of a part that threw. */
export const breakdown = () => screen.queryByText(recoveryText.heading);
export const verdict = () => screen.getByRole('status', { name: 'Verdict' });
export const answer = () => screen.getByRole('status', { name: 'Answer' });

addEventListener(
  'click',
  (event) => Object.defineProperty(event, 'timeStamp', { value: Date.now() }),
  { capture: true },
);

/** Moves the date on, and holds it there. Timers stay real. */
export const letPass = (ms) => vi.setSystemTime(Date.now() + ms);

/** Deliberate taps: too far apart for one to be taken for a slip. */
async function tap(role, names) {
  for (const name of names) {
    letPass(1000);
    noteHeldTexts(document.body);
    await userEvent.click(await screen.findByRole(role, { name }, { timeout: 10_000 }));
  }
}

export const press = (...names) => tap('button', names);
export const tick = (...names) => tap('checkbox', names);
export const follow = (...names) => tap('link', names);

export async function tapDice(attacker, defender) {
  await press(
    ...attacker.map((face) => `Add attacker die ${face}`),
    ...defender.map((face) => `Add defender die ${face}`),
  );
}

/** Text on a screen that loads late. */
export const found = (text, options) => screen.findByText(text, options, { timeout: 20_000 });
