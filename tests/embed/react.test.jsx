// @vitest-environment happy-dom
import { act, cleanup, render, within } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { Activity, StrictMode, Suspense, use } from 'react';
import { renderToString } from 'react-dom/server';
import { afterEach, expect, test, vi } from 'vitest';
import { RiskTutor } from '../../src/embed/entries/react.js';

afterEach(() => {
  cleanup();
  vi.useRealTimers();
});

function show(props, options) {
  const { container, rerender } = render(<RiskTutor {...props} />, {
    wrapper: StrictMode,
    ...options,
  });
  const shadow = () => container.querySelector('div').shadowRoot;
  const widget = () => within(shadow().firstChild);
  return {
    shadow,
    widget,
    change: (changed) => rerender(<RiskTutor {...props} {...changed} />),
    verdict: () => widget().getByRole('status', { name: 'Verdict' }).textContent,
    press: async (name, role = 'button') => {
      // Long enough after the last tap not to be taken for a slip.
      vi.setSystemTime(Date.now() + 1000);
      await userEvent.click(await widget().findByRole(role, { name }, { timeout: 10_000 }));
    },
  };
}

test('a server renders the answer and a link, and they hydrate without complaint', () => {
  const props = { attacker: [6, 5], defender: [4, 3], site: 'https://tutor.example/' };
  const container = document.body.appendChild(document.createElement('main'));
  container.innerHTML = renderToString(<RiskTutor {...props} />);
  expect(container.textContent).toContain('Defender loses 2 armies.');
  expect(container.querySelector('a').href).toBe(
    'https://tutor.example/#/roll?attacker=6-5&defender=4-3',
  );

  const onRecoverableError = vi.fn();
  const { verdict } = show(props, { container, hydrate: true, onRecoverableError });
  expect(verdict()).toBe('Defender loses 2 armies.');
  expect(onRecoverableError).not.toHaveBeenCalled();
});

test('children replace the fallback', () => {
  expect(renderToString(<RiskTutor rule="ties">Mine</RiskTutor>)).toBe('<div>Mine</div>');
});

test('changed props take effect, and are not announced', () => {
  const onVerdict = vi.fn();
  const { change, verdict } = show({ attacker: [6], defender: [6], onVerdict });
  expect(verdict()).toBe('Attacker loses 1 army.');
  change({ variant: 'zombies' });
  expect(verdict()).toBe('Defender loses 1 army.');
  expect(onVerdict).not.toHaveBeenCalled();
});

test('a new theme, site or equal array keeps what was entered', async () => {
  const { change, press, verdict, shadow } = show({ attacker: [3], defender: [4] });
  await press(/^Attacker die 3/);
  await press('Change attacker die to 6');
  change({ theme: 'dark', site: 'https://tutor.example/', attacker: [3] });
  expect(verdict()).toBe('Defender loses 1 army.');
  expect(shadow().querySelector('.tutor').dataset.theme).toBe('dark');
});

test('only input that changes the verdict is announced', async () => {
  const onVerdict = vi.fn();
  const { press } = show({ attacker: [3], defender: [4], onVerdict });
  await press(/^Attacker die 3/);
  await press('Change attacker die to 1');
  await press('Show why', 'link');
  await press('Next step');
  await press('Close');
  await press('Next roll');
  await press('Add attacker die 6');
  await press('Add defender die 4');
  expect(onVerdict).not.toHaveBeenCalled();
  await press('Settle 1 against 1');
  expect(onVerdict.mock.calls).toEqual([[{ losses: { attacker: 0, defender: 1 } }]]);
});

test('the Roll view with no dice is an empty keypad', () => {
  const { verdict, widget } = show({ view: 'roll' });
  expect(verdict()).toBe('');
  expect(widget().getAllByText(/not rolled yet/)).toHaveLength(5);
});

test.each([
  [{ view: 'map' }, 'no screen called “map”'],
  [{ view: 'embed' }, 'no screen called “embed”'],
  [{ rule: 'tie' }, 'no ruling called “tie”'],
  [{ lesson: 'tie' }, '“tie”'],
  [{ theme: 'blue' }, 'no theme called “blue”'],
  [{ site: 'nowhere' }, '“nowhere” is not a web address'],
  [{ variant: 'chess' }, '“chess”'],
  [{ attacker: [7], defender: [1] }, '7'],
])('%j is explained', async (props, words) => {
  const alert = await show(props).widget().findByRole('alert', {}, { timeout: 10_000 });
  expect(alert.textContent).toContain(words);
});

test('the explanation goes when the prop is put right', () => {
  const { change, widget } = show({ theme: 'blue' });
  change({ theme: 'light' });
  expect(widget().queryByRole('alert')).toBeNull();
});

test('Share needs a site', async () => {
  const { change, press, widget } = show({ attacker: [6], defender: [2] });
  await press('More', 'link');
  await widget().findByText('We disagree', {}, { timeout: 10_000 });
  expect(widget().queryByRole('button', { name: 'Share' })).toBeNull();
  change({ site: 'https://tutor.example/' });
  expect(widget().queryByRole('button', { name: 'Share' })).not.toBeNull();
});

const never = new Promise(() => {});
const Waits = () => use(never);

test.each([
  [
    'Activity',
    ({ isHidden, children }) => (
      <Activity mode={isHidden ? 'hidden' : 'visible'}>{children}</Activity>
    ),
  ],
  [
    'Suspense',
    ({ isHidden, children }) => (
      <Suspense>
        {children}
        {isHidden && <Waits />}
      </Suspense>
    ),
  ],
])(
  'hidden by %s, it comes back as it was, and is cleared away even while hidden',
  async (_, Hider) => {
    let isHidden = false;
    const wrapper = ({ children }) => (
      <StrictMode>
        <Hider isHidden={isHidden}>{children}</Hider>
      </StrictMode>
    );
    const { press, change, verdict, shadow } = show({ view: 'roll' }, { wrapper });
    await press('Add attacker die 6');
    for (isHidden of [true, false]) await act(async () => change({}));
    await press('Add defender die 6');
    await press('Settle 1 against 1');
    expect(verdict()).toBe('Attacker loses 1 army.');

    const container = shadow().firstChild;
    isHidden = true;
    await act(async () => change({}));
    await act(async () => cleanup());
    expect(container.innerHTML).toBe('');
  },
);

test('a picture keeps its button through a render of its host', () => {
  const { change, shadow } = show({ rule: 'ties', layout: 'board', loading: 'tap' });
  const button = shadow().querySelector('button');
  change({ className: 'wide' });
  expect(button.isConnected).toBe(true);
  change({ rule: 'pairing' });
  expect(button.isConnected).toBe(false);
});
