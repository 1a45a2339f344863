import { GOOD_CHANCE } from '../../odds/armies-needed.js';
import { BOX_TEXT } from './boxes.js';
import type { NewArmies, ToolResult, SetValue } from '../../rulebook/tools.js';
import { and, armies, diceInWords, number, percent } from './wording.js';
import { capitalize } from '../formats.js';
import { CARDS_IN_SET } from '../../rules/cards.js';
import type { Territory } from '../../rules/map.js';
import { opponentOf, type Side } from '../../rules/side.js';
import { ordinal, territoryCount, toolText } from './tools.js';
import { explain } from './violations.js';
import type { Told } from '../told.js';

const TRACK_DECIDES =
  'Your booklet prints only the first values, so the track on your board decides.';

const BOARDS = {
  classic: 'That is the classic board. The board on your table decides, and may use other names.',
  italian:
    'We infer RisiKo!’s borders from the values in its booklet, so the board on your table decides.',
};

type ResultOf<Kind> = Extract<ToolResult, { kind: Kind }>;

export function tellResult(result: ToolResult): Told {
  switch (result.kind) {
    case 'dice':
      return {
        answer: tellDice(result.side, result),
        note: tellDice(opponentOf(result.side), result),
      };
    case 'starting-armies':
      return {
        answer: `With ${result.players} players, each starts with ${armies(result.armies)}.`,
        note: result.others
          .map(({ box, armies: count }) =>
            count
              ? `In ${BOX_TEXT[box].called}, it is ${count}.`
              : `In ${BOX_TEXT[box].called}, so many cannot play.`,
          )
          .join(' '),
      };
    case 'new-armies':
      return tellNewArmies(result);
    case 'set-value':
      return { answer: tellSetValue(result), note: noteOnSet(result) || undefined };
    case 'hand':
      return tellHand(result);
    case 'continent':
      return { answer: `${result.territory} is in ${result.continent}.` };
    case 'borders':
      return tellBorders(result);
    case 'armies-needed':
      return {
        answer: `It takes ${armies(result.armies)} for an ${percent(GOOD_CHANCE, 0)} chance.`,
        note: `It takes ${and(result.others.map((it) => `${number(it.armies)} for ${percent(it.chance, 0)}`))}. That counts the army that stays behind.`,
        summary: `Against ${result.defenders.map(number).join(', then ')}, it takes ${armies(result.armies)} for an ${percent(GOOD_CHANCE, 0)} chance.`,
      };
    case 'won':
      return { answer: 'You hold every territory, so you have won.' };
    case 'not-filled':
      return {};
    case 'out-of-range':
      return { problem: toolText.outOfRange(result.typed, result.least, result.most) };
    case 'too-few-for':
      return {
        problem: `Holding ${and(result.continents)} takes at least ${territoryCount(result.needed)}. Count those too.`,
      };
    case 'too-many-for':
      return {
        problem:
          result.continents.length > 0
            ? `With ${territoryCount(result.held)} you must hold more continents whole. Tick each one.`
            : `With ${territoryCount(result.held)} you must hold a continent whole. Tick each one.`,
      };
    case 'three-wilds':
      return { problem: 'The deck has only two wilds.' };
    case 'illegal':
      return { problem: result.violations.map(explain).join(' ') };
  }
}

/** For a question on dice that does not say whether it attacks or defends. */
export function tellBothSides({ count, dice }: ResultOf<'dice'>): string {
  if (dice.attacker === 0) {
    return 'With 1 army, you can defend with one die, but you cannot attack.';
  }
  return `With ${armies(count)}, you can attack with ${diceInWords(dice.attacker)}, or defend with ${diceInWords(dice.defender)}.`;
}

function tellSetValue({ armies: value, set, isBorrowed }: SetValue): string {
  if (typeof set !== 'number') {
    return new Set(set).size === 1
      ? `Three ${set[0]} cards are worth ${armies(value)}.`
      : `${capitalize(and(set))} are worth ${armies(value)}.`;
  }
  return isBorrowed
    ? `By the 1993 rule, the ${ordinal(set)} set is worth ${armies(value)}.`
    : `The ${ordinal(set)} set is worth ${armies(value)}.`;
}

function tellDice(side: Side, { count, dice }: ResultOf<'dice'>): string {
  if (dice[side] === 0) return 'With 1 army, you cannot attack.';
  return `With ${armies(count)}, the ${side} can roll ${diceInWords(dice[side])}.`;
}

function tellNewArmies({
  armies: total,
  territories,
  continents,
  traded,
  ...parts
}: NewArmies): Told {
  const terms = [
    `${parts.forTerritories} for territories`,
    ...continents.map((name, at) => `${parts.forContinents[at]} for ${name}`),
    ...parts.forSets.map((value) => `${number(value)} for a set`),
    ...(parts.forOwnCards > 0 ? [`${parts.forOwnCards} for your own territory’s card`] : []),
  ];
  const held = and([territoryCount(territories), ...continents]);
  return {
    answer: `You get ${armies(total)}.`,
    sum: terms.length > 1 ? `That is ${and(terms)}.` : undefined,
    note: traded && noteOnSet(traded) ? `${tellSetValue(traded)} ${noteOnSet(traded)}` : undefined,
    summary: traded
      ? `With ${held} and a set, you get ${armies(total)}. ${tellSetValue(traded)}`
      : `With ${held}, you get ${armies(total)}.`,
  };
}

function tellHand({ cards, isSet, value }: ResultOf<'hand'>): Told {
  if (cards.length < CARDS_IN_SET) {
    return {
      answer:
        cards.length === 1
          ? 'One card does not make a set: it takes three.'
          : 'Two cards do not make a set: it takes three.',
    };
  }
  if (isSet === 'unclear') {
    return {
      answer: `By the 1993 rule, ${and(cards)} make a set.`,
      note: 'Reports of today’s box disagree on whether a wild needs a matching pair.',
    };
  }
  return {
    answer: isSet
      ? `${capitalize(and(cards))} make a set.`
      : `${capitalize(and(cards))} do not make a set.`,
    note: value ? `It is worth ${armies(value)}.` : undefined,
  };
}

function tellBorders({ territory, other, neighbors, board, called }: ResultOf<'borders'>): Told {
  const name = (it: Territory) => (called?.[it] ? `${called[it]}, here called ${it},` : it);
  if (!other) {
    return { answer: `${name(territory)} borders ${and(neighbors)}.`, note: BOARDS[board] };
  }
  return {
    answer: neighbors.includes(other)
      ? `${name(territory)} and ${name(other)} are neighbors.`
      : `${name(territory)} and ${name(other)} are not neighbors.`,
    note: `${territory} borders ${and(neighbors)}. ${BOARDS[board]}`,
  };
}

function noteOnSet({ isBorrowed, isStandardOnly }: SetValue): string {
  return [
    isBorrowed && TRACK_DECIDES,
    isStandardOnly && 'With missions or in teams, the symbols decide instead.',
  ]
    .filter(Boolean)
    .join(' ');
}
