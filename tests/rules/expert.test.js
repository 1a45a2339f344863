import { describe, expect, it } from 'vitest';
import {
  COMMANDER_FACE,
  EXPERT_OPTIONS,
  isExpertOption,
  objectionTo,
  withChanges,
} from '../../src/rules/expert.js';
import { resolveRoll } from '../../src/rules/roll.js';

describe('expert options', () => {
  it('are the card re-roll and the commander', () => {
    const given = ['card-reroll', 'missile', 'commander', '', null, ['commander']];
    expect(given.filter(isExpertOption)).toEqual(['card-reroll', 'commander']);
  });

  it.each([
    ['defender', 'card-reroll', EXPERT_OPTIONS, [], 'defender-never'],
    ['defender', 'commander', [], [], 'defender-never'],
    ['attacker', 'card-reroll', ['commander'], [], 'option-off'],
    ['attacker', 'commander', [], ['commander'], 'option-off'],
    ['attacker', 'card-reroll', EXPERT_OPTIONS, ['card-reroll'], 'already-used'],
    ['attacker', 'card-reroll', EXPERT_OPTIONS, ['commander'], null],
    ['attacker', 'commander', ['commander'], [], null],
  ])('the %s asks for %s with %j on and %j used: %s', (side, option, options, used, objection) => {
    expect(objectionTo(side, option, { options, used })).toBe(objection);
  });
});

describe('changing a thrown die', () => {
  const reroll = (index, face) => ({ option: 'card-reroll', index, face });
  const commander = (index) => ({ option: 'commander', index, face: COMMANDER_FACE });

  it.each([
    [[], [1, 2, 3]],
    [[reroll(1, 5)], [1, 5, 3]],
    [
      [reroll(2, 1), commander(0)],
      [6, 2, 1],
    ],
    [
      [reroll(0, 4), commander(0)],
      [6, 2, 3],
    ],
    [[reroll(3, 4)], [1, 2, 3]],
  ])('%j turns 1, 2, 3 into %j', (changes, faces) => {
    expect(withChanges(Object.freeze([1, 2, 3]), changes)).toEqual(faces);
  });

  it('leaves the commander’s 6 losing to a defending 6', () => {
    const attacker = withChanges([2], [commander(0)]);
    expect(resolveRoll({ attacker, defender: [6] }).losses).toEqual({ attacker: 1, defender: 0 });
  });
});
