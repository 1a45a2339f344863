import { canMoveIn, mostDiceFor, moveInRange } from '../../rules/armies.js';
import { replay } from '../../rules/battle.js';
import { rulesOf } from '../../rules/box.js';
import { type BoxId, diceOfBox, riskBoxes } from '../../rules/edition.js';
import { fixedValue, risingValue, setIn } from '../../rules/cards.js';
import { type Random, throwDice } from '../../rules/die.js';
import { areNeighbors } from '../../rules/borders.js';
import {
  type Foul,
  FOULS,
  type Land,
  LANDS,
  type Move,
  type Play,
  type Route,
  SOUTH_AMERICA,
} from './play.js';
import { reinforcements } from '../../rules/reinforcements.js';
import { bySide } from '../../rules/side.js';
import { VARIANTS } from '../../rules/variant.js';

export const isYours = ({ armies }: Play, land: Land) => armies[land] > 0;

export function territoriesHeld(play: Play): number {
  return play.elsewhere + LANDS.filter((land) => isYours(play, land)).length;
}

export function holdsContinent(play: Play): boolean {
  return SOUTH_AMERICA.every((land) => isYours(play, land));
}

/** The right count, and the count that each mistake would give. */
export function countsFor(play: Play, box: BoxId | null) {
  const [held, isWhole] = [territoriesHeld(play), holdsContinent(play)];
  const total = (territories: number, withContinent: boolean, rules = rulesOf(box)) => {
    const due = reinforcements(territories, withContinent ? ['South America'] : [], rules);
    return due.forContinents.reduce((sum, it) => sum + it, due.forTerritories);
  };
  const holdsSome = SOUTH_AMERICA.some((land) => isYours(play, land));
  return {
    right: total(held, isWhole),
    'rounds-up': total(held + 2, isWhole),
    'forgets-least': total(held, isWhole, { ...rulesOf(box), leastReinforcement: 0 }),
    ...(holdsSome && {
      [isWhole ? 'forgets-continent' : 'counts-part-of-continent']: total(held, !isWhole),
    }),
  } as { right: number } & Partial<Record<Foul, number>>;
}

/** Why the rules do not allow a move, or `null` if they do. */
export function foulIn(play: Play, move: Move, box: BoxId | null): Foul | null {
  const { armies } = play;
  switch (move.kind) {
    case 'claim':
      return armies[move.land] === 0 ? null : 'claims-taken';
    case 'place':
      return isYours(play, move.land) ? null : 'not-yours';
    case 'count': {
      const counts = countsFor(play, box);
      if (move.count === counts.right) return null;
      const unnamed = move.count < rulesOf(box).leastReinforcement ? 'forgets-least' : 'miscounts';
      return FOULS.find((foul) => counts[foul] === move.count) ?? unnamed;
    }
    case 'trade':
      if (play.phase !== 'trade') return 'trades-late';
      return valueOfTrade(play, move.cards, box) === null ? 'not-a-set' : null;
    case 'attack':
      if (play.phase === 'card' || play.phase === 'over') return 'attacks-after-fortifying';
      if (!isYours(play, move.from)) return 'attacks-from-rival';
      if (armies[move.from] < 2) return 'attacks-with-one';
      return areNeighbors(move.from, move.to) ? null : 'no-border';
    case 'move-in': {
      const range = moveInRangeOn(play);
      if (canMoveIn(move.count, range)) return null;
      return move.count > range.most ? 'leaves-none' : 'moves-too-few';
    }
    case 'fortify': {
      if (!isYours(play, move.from) || !isYours(play, move.to)) return 'fortifies-rival';
      if (armies[move.from] < 2) return 'leaves-none';
      const reach = (box ? [box] : riskBoxes()).map((it) => canReach(play, move, it));
      if (reach.includes(false)) return reach.includes(true) ? 'depends-on-box' : 'too-far';
      return move.count < armies[move.from] ? null : 'leaves-none';
    }
    case 'draw':
      if (move.count === Math.min(play.captures, 1)) return null;
      return move.count === play.captures ? 'card-for-each' : 'miscounts-cards';
    case 'pass': {
      const mustTrade = play.hand.length >= (rulesOf(box).mustTradeAt ?? Infinity);
      return play.phase === 'trade' && mustTrade ? 'keeps-five-cards' : null;
    }
  }
}

/** The turn after a move that is allowed. */
export function makeMove(play: Play, move: Move, box: BoxId | null, random: Random): Play {
  switch (move.kind) {
    case 'claim':
      return withArmies(play, move.land, 1);
    case 'count':
      return {
        ...play,
        toPlace: move.count,
        phase: setIn(play.hand, rulesOf(box)) ? 'trade' : 'place',
      };
    case 'trade':
      return {
        ...play,
        toPlace: play.toPlace + (valueOfTrade(play, move.cards, box) ?? 0),
        hand: play.hand.filter((_, at) => !move.cards.includes(at)),
        setsTraded: play.setsTraded + 1,
        phase: 'place',
      };
    case 'place': {
      const toPlace = play.toPlace - 1;
      const next = play.phase === 'add' ? 'over' : 'attack';
      return { ...withArmies(play, move.land, 1), toPlace, phase: toPlace > 0 ? play.phase : next };
    }
    case 'attack':
      return rollAttack(play, move, box, random);
    case 'move-in':
      return play.battle
        ? {
            ...march(play, play.battle, move.count),
            captures: play.captures + 1,
            phase: 'attack',
            battle: null,
          }
        : play;
    case 'fortify':
      return { ...march(play, move, move.count), phase: 'card', battle: null };
    case 'draw':
      return {
        ...play,
        hand: [...play.hand, ...play.deck.slice(0, move.count)],
        deck: play.deck.slice(move.count),
        phase: 'over',
      };
    case 'pass':
      return {
        ...play,
        battle: null,
        phase: play.phase === 'trade' ? 'place' : play.phase === 'attack' ? 'fortify' : 'card',
      };
  }
}

export function withArmies(play: Play, land: Land, more: number): Play {
  return { ...play, armies: { ...play.armies, [land]: play.armies[land] + more } };
}

export function moveInRangeOn({ armies, battle }: Play) {
  return moveInRange(battle ? armies[battle.from] : 0, battle?.roll.thrown.attacker.length ?? 0);
}

function valueOfTrade(play: Play, picked: readonly number[], box: BoxId | null): number | null {
  const cards = play.hand.filter((_, at) => picked.includes(at));
  const rules = rulesOf(box);
  if (!setIn(cards, rules)) return null;
  return fixedValue(cards, rules) ?? risingValue(play.setsTraded + 1, rules);
}

function canReach(play: Play, { from, to }: Route, box: BoxId): boolean {
  if (rulesOf(box).fortifyTo === 'neighbor') return areNeighbors(from, to);
  const reached = new Set([from]);
  for (const land of reached) {
    for (const next of LANDS) {
      if (isYours(play, next) && areNeighbors(land, next)) reached.add(next);
    }
  }
  return reached.has(to);
}

/** Both sides roll their most dice. */
function rollAttack(play: Play, { from, to }: Route, box: BoxId | null, random: Random): Play {
  const variant = diceOfBox(box);
  const armies = { attacker: play.armies[from], defender: -play.armies[to] };
  const dice = mostDiceFor(armies, VARIANTS[variant]);
  const roll = {
    thrown: bySide((side) => throwDice(dice[side], random)),
    changes: [],
    armies,
    variant,
  };
  const { losses } = replay(roll);
  const fought = withArmies(withArmies(play, from, -losses.attacker), to, losses.defender);
  return {
    ...fought,
    battle: { from, to, roll },
    phase: fought.armies[to] === 0 ? 'move-in' : 'attack',
  };
}

function march(play: Play, { from, to }: Route, count: number): Play {
  return withArmies(withArmies(play, from, -count), to, count);
}
