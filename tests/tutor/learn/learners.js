import { BELIEF_IDS } from '../../../src/tutor/learn/belief.js';
import { isMapMistake } from '../../../src/tutor/map/mistakes.js';
import { solve } from '../../../src/tutor/learn/solve.js';

export const SEEDS = Array.from({ length: 40 }, (_, seed) => seed);

export const sides = (attacker, defender) => ({ attacker, defender });
export const roll = (attacker, defender, armies = sides(5, 3)) => ({ attacker, defender, armies });

export const expert = (exercise) => solve(exercise).right;

/** Knows the rules but for one belief. Written from the rules, not from the code under test. */
export function believerIn(belief) {
  return (exercise) => {
    const isAboutLosses = exercise.kind === 'remove' || exercise.kind === 'predict';
    if (isAboutLosses) return lossesBelieved(belief, exercise.roll);
    return OTHER_ANSWERS[belief]?.(exercise) ?? expert(exercise);
  };
}

const OTHER_ANSWERS = {
  'defender-rerolls': ({ kind, side }) =>
    kind === 'judge-reroll' && side === 'defender' ? true : null,
  'three-armies-roll-three': ({ kind, side, armies }) =>
    kind === 'announce' && side === 'attacker' ? Math.min(3, armies.attacker) : null,
  'defender-keeps-one-back': ({ kind, side, armies }) =>
    kind === 'announce' && side === 'defender' ? Math.min(2, armies.defender - 1) : null,
  'defender-looks-first': ({ kind }) => (kind === 'judge-look' ? true : null),
  'one-army-moves-in': ({ bound }) => (bound === 'least' ? 1 : null),
  'defender-is-favorite': ({ kind }) => (kind === 'favorite' ? 'defender' : null),
  'one-die-holds-better': ({ kind }) => (kind === 'hold' ? 1 : null),
};

function lossesBelieved(belief, thrown) {
  const arranged = (faces) =>
    belief === 'pair-as-rolled' ? faces : faces.toSorted((one, other) => other - one);
  const sum = (faces) => faces.reduce((total, face) => total + face);
  const [attack, defense] = [arranged(thrown.attacker), arranged(thrown.defender)];
  const pairs = belief === 'first-pair-only' ? 1 : Math.min(attack.length, defense.length);

  const losses = sides(0, 0);
  for (let rank = 0; rank < pairs; rank++) {
    const lead =
      belief === 'add-the-dice' ? sum(attack) - sum(defense) : attack[rank] - defense[rank];
    if (lead > 0 || (lead === 0 && belief === 'attacker-wins-ties')) losses.defender++;
    else if (lead < 0 || belief !== 'tie-costs-nobody') losses.attacker++;
  }
  if (losses.defender > 0) return losses;
  if (belief === 'loses-more-than-rolled') return sides(defense.length, 0);
  return belief === 'every-die-risks-an-army' ? sides(attack.length, 0) : losses;
}

export const DICE_BELIEFS = BELIEF_IDS.filter((id) => !isMapMistake(id));
