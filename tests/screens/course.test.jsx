// @vitest-environment happy-dom
import { screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { labelOf } from '../../src/text/en/learn/prompts.js';
import { CORE_LESSONS } from '../../src/tutor/learn/lessons.js';
import { seeded } from '../seeded.js';
import { expert } from '../tutor/learn/learners.js';
import { follow, found, press, show } from './show.jsx';

/** The buttons that answer an exercise rightly. */
function tapsFor(exercise) {
  const right = expert(exercise);
  if (exercise.kind === 'throw') return ['Roll the dice'];
  if (exercise.kind === 'pair') {
    return [
      ...right.flatMap((pair) => [
        `Attacker die ${pair.attacker}`,
        `Defender die ${pair.defender}`,
      ]),
      'Next',
    ];
  }
  if (exercise.kind !== 'remove') return [labelOf(right, exercise), 'Next'];
  const fallen = Object.entries(right).flatMap(([side, lost]) =>
    Array(lost).fill(new RegExp(`Remove one ${side}`)),
  );
  return [...fallen, 'Done', 'Next'];
}

/** Every text that can be seen, buttons and labels included. */
const textsShown = () =>
  [...document.querySelectorAll('main *')]
    .filter((it) => it.children.length === 0 && !it.closest('.unseen'))
    .map((it) => it.textContent.trim());

test.each([1, 2, 3])(
  'the core takes at most 600 words and 45 taps, and ends in a battle (seed %i)',
  async (seed) => {
    const driver = show('#/learn', { random: seeded(seed) });
    let [words, taps, before] = [0, 0, []];
    // A text is read when it appears, and again whenever it comes back.
    async function count(tap) {
      await tap;
      const now = textsShown();
      const fresh = now.filter((text) => !before.includes(text));
      words += fresh.join(' ').match(/\S+/g)?.length ?? 0;
      [taps, before] = [taps + 1, now];
    }

    await count(follow('Roll the dice'));
    expect(screen.getByText(/^Attacker die \d/)).toBeInTheDocument();
    for (const id of CORE_LESSONS) {
      for (let question; (question = driver.state.learn.activities[id].ahead[0]);) {
        for (const name of tapsFor(question.exercise)) await count(press(name));
      }
      expect(screen.getByText('3 stars of 3')).toBeInTheDocument();
      await count(follow(/^Next: /));
    }

    expect(await found('How many dice will you roll?')).toBeInTheDocument();
    expect(taps).toBeLessThanOrEqual(45);
    expect(words).toBeLessThanOrEqual(600);
  },
);
