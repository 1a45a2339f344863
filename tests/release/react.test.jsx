// @vitest-environment happy-dom
import { cleanup, render, waitFor, within } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { renderToString } from 'react-dom/server';
import { afterEach, expect, test, vi } from 'vitest';
import { RiskTutor } from '../../src/embed/entries/react.js';

const PATIENCE = { timeout: 10_000 };
const SPLIT = 'Attacker loses 1 army. Defender loses 1 army.';
const ROLL = { attacker: [6, 4, 1], defender: [6, 2] };
const CHANGED = { attacker: '3-2-1', defender: '5-4', changes: 'card-reroll.2.5,commander.1.6' };

afterEach(cleanup);

function show(props) {
  const host = render(<RiskTutor {...props} />).container.querySelector('div');
  const root = [...host.shadowRoot.children].find((child) => child.localName !== 'style');
  return { host, root, widget: within(root) };
}

test.each([
  [{ ...ROLL, armies: { attacker: 5, defender: 3 }, site: 'https://example.com/risk/' }, SPLIT],
  [{ attacker: '6-4-1', defender: '6-2', armies: '5-3', theme: 'dark' }, SPLIT],
  [{ ...ROLL, armies: [3, 3] }, 'at most 2 dice'],
  [{ ...ROLL, armies: { attacker: 3, defender: 3 } }, 'at most 2 dice'],
  [{ ...ROLL, variant: 'zombies' }, 'Defender loses 2 armies.'],
  [{ ...CHANGED, options: ['card-reroll', 'commander'] }, 'Defender loses 2 armies.'],
  [{ ...CHANGED, options: 'card-reroll,commander' }, 'Defender loses 2 armies.'],
  [{ view: 'battle', attacker: 10, defender: 7, stopAt: 3 }, '63.7%'],
  [{ attacker: [6, 6, 6], defender: [1, 1, 1], box: 'risiko' }, 'Defender loses 3 armies.'],
  [{ view: 'turn' }, 'Trade a set'],
  [{ rule: 'ties' }, 'Who wins a tie?'],
  [{ q: '6 4 1 vs 6 2' }, SPLIT],
  [{ lesson: 'no-such-lesson' }, 'no-such-lesson'],
])('%j shows “%s”', async (props, text) => {
  const { root } = show(props);
  await waitFor(() => expect(root.textContent).toContain(text), PATIENCE);
});

test('className and style go on the div', () => {
  const { host } = show({ ...ROLL, className: 'mine', style: { minHeight: 850 } });
  expect([host.className, host.style.minHeight]).toEqual(['mine', '850px']);
});

test('a server renders the children, or else the answer', () => {
  expect(renderToString(<RiskTutor {...ROLL}>Mine</RiskTutor>)).toContain('Mine');
  expect(renderToString(<RiskTutor {...ROLL} />)).toContain(SPLIT);
});

test('onVerdict hears the losses of a tapped roll', async () => {
  const onVerdict = vi.fn();
  const { widget } = show({ view: 'roll', onVerdict });
  for (const [side, faces] of Object.entries(ROLL)) {
    for (const face of faces) {
      const name = `Add ${side} die ${face}`;
      await userEvent.click(await widget.findByRole('button', { name }, PATIENCE));
    }
  }
  await waitFor(() =>
    expect(onVerdict.mock.lastCall).toMatchObject([{ losses: { attacker: 1, defender: 1 } }]),
  );
});

test('the element entry registers <risk-tutor>', async () => {
  await import('../../src/embed/entries/element.js');
  expect(customElements.get('risk-tutor')).toBeDefined();
});
