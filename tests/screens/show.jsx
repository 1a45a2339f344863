import '@testing-library/jest-dom/vitest';
import { cleanup, render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { afterEach } from 'vitest';
import { Tutor } from '../../src/screens/Tutor.js';
import { seeded } from '../seeded.js';
import { storeAt } from '../store/drive.js';

afterEach(cleanup);

/** Renders the whole tutor at a link. The test file needs `@vitest-environment happy-dom`. */
export function show(hash = '', host = {}) {
  const driver = storeAt(hash);
  render(
    <Tutor
      host={{
        store: driver.store,
        random: seeded(1),
        canBrowse: true,
        fillsWindow: true,
        keys: document,
        setTitle: (title) => {
          document.title = title;
        },
        bringIntoView: () => {},
        print: () => {},
        embedPage: <p />,
        site: 'https://tutor.example/',
        ...host,
      }}
    />,
  );
  return driver;
}

export const verdict = () => screen.getByRole('status', { name: 'Verdict' });

export async function press(...names) {
  for (const name of names) {
    await userEvent.click(await screen.findByRole('button', { name }, { timeout: 10_000 }));
  }
}

export async function tapDice(attacker, defender) {
  await press(
    ...attacker.map((face) => `Add attacker die ${face}`),
    ...defender.map((face) => `Add defender die ${face}`),
  );
}

/** Text on a screen that loads late. */
export const found = (text, options) => screen.findByText(text, options, { timeout: 20_000 });
