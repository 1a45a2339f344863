import { expect, test } from 'vitest';
import { rollIn } from '../../src/embed/drawn-roll.js';
import { EXAMPLES } from '../../src/rulebook/examples.js';
import { resolveRoll } from '../../src/rules/roll.js';
import { framesOf, keyFrame } from '../../src/tutor/frame.js';

const TIE = { attacker: '6', defender: '6' };

test.each([
  [TIE, { attacker: 1, defender: 0 }],
  [
    { ...TIE, variant: 'Zombies' },
    { attacker: 0, defender: 1 },
  ],
  [
    { rule: 'ties', layout: 'board' },
    { attacker: 2, defender: 0 },
  ],
  [
    { attacker: '6-6-6', defender: '1-1-1', box: 'risiko' },
    { attacker: 0, defender: 3 },
  ],
])('%j is drawn', (attributes, losses) => {
  expect(rollIn(attributes).roll.losses).toEqual(losses);
});

test.each([
  { ...TIE, changes: 'commander.1.6' },
  { ...TIE, options: 'commander', changes: 'commander.9.6' },
  { ...TIE, attacker: '9', options: 'commander', changes: 'commander.1.6' },
  { ...TIE, options: 'general' },
  { ...TIE, box: 'mine' },
  { ...TIE, armies: '1-1' },
  { ...TIE, view: 'battle' },
  { rule: 'ties' },
  { rule: 'constructor', layout: 'board' },
])('%j is left for the tutor to explain', (attributes) => {
  expect(rollIn(attributes)).toBeNull();
});

test.each([
  [EXAMPLES.ties, { step: 5, kind: 'settle', pair: { tie: true } }],
  [
    { ...EXAMPLES.ties, variant: 'zombies' },
    { step: 4, kind: 'settle', pair: { tie: true } },
  ],
  [EXAMPLES['second-pair'], { step: 6, kind: 'compare' }],
  [EXAMPLES['attacker-dice'], { step: 1 }],
  [
    { attacker: [6, 3], defender: [5, 3] },
    { step: 6, pair: { tie: true } },
  ],
  [{ attacker: [6, 3], defender: [5, 4] }, { step: 3 }],
])('the explanation of %j begins at %j', ({ step, ...dice }, frame) => {
  const roll = resolveRoll(dice);
  const frames = framesOf(roll);
  expect(frames[keyFrame(frames, roll, step)]).toMatchObject(frame);
});
