import { BOX_TEXT } from './boxes.js';
import {
  type SetUpStep,
  type SetUpAnswers,
  territoriesOfNeutral,
} from '../../rulebook/set-up-steps.js';
import { inWords, quoted } from './wording.js';
import { capitalize } from '../formats.js';
import { type BoxRules, rulesOf } from '../../rules/box.js';
import { type BoxId } from '../../rules/edition.js';
import { TERRITORIES } from '../../rules/map.js';

export const setUpText = {
  close: 'Leave the set-up',
  position: (at: number, count: number) => `${at} of ${count}`,
  howMany: 'How many are playing?',
  whichBox: 'Which box do you have?',
  missions: 'Play with secret missions',
  missionsHint: 'For a first game, we suggest that you leave them out.',
  needsAnswers: 'Choose how many are playing, and your box.',
  noGameFor(box: BoxId, players: number) {
    const { least, most } = rulesOf(box).players;
    return players > most
      ? `${capitalize(BOX_TEXT[box].called)} has only ${inWords(most)} colors, so no more than ${inWords(most)} can play.`
      : `${capitalize(BOX_TEXT[box].called)} has no game for ${inWords(players)}. It takes ${inWords(least)} players or more.`;
  },
  notPlayers: (typed: number | string) =>
    `Risk is for two to six players, and ${quoted(typed)} is not one of those.`,
  next: 'Next step',
  back: 'Back',
  start: 'Start the first turn',
  replaces: 'That takes the place of the game under way. Undo can bring it back.',
  armiesEach: (players: number) => `armies each, for ${inWords(players)} players`,
  highest: 'highest',
};

/** What to do, and what else it helps to know. */
type Told = readonly [task: string, more: string];

const STEPS: Readonly<Record<SetUpStep, (table: SetUpAnswers, rules: BoxRules) => Told>> = {
  armies({ way, players }, { startingArmies, twoPlayers, pieces }) {
    const task = `Each of you picks a color, and counts out ${startingArmies[players]} armies.`;
    const worth =
      'flag' in pieces
        ? 'A tank is 1 army and a flag is 10. Start with tanks.'
        : 'A soldier (infantry) is 1 army, a horse (cavalry) is 5 and a cannon (artillery) is 10. Start with soldiers.';
    if (way !== 'two' || !twoPlayers) return [task, worth];
    return [
      task,
      twoPlayers.neutrals === 1
        ? `Count out ${twoPlayers.neutralArmies} of a third color too. It is neutral, and only defends. ${worth}`
        : `Count out ${twoPlayers.neutralArmies} of each other color too. Those are neutral, and only defend. ${worth}`,
    ];
  },

  roll: (_, { firstTurn }) => [
    'Each of you rolls one die, and the highest goes first.',
    firstTurn === 'ties-rolled-again'
      ? 'If you tie for the highest, roll again. Whoever begins also deals the cards, and play passes to the left.'
      : 'Play passes to the left. If you tie for the highest, we suggest that you roll again.',
  ],

  missions(_, { goal, missionsEach }) {
    if (goal === 'objective') {
      return [
        'Shuffle the objective cards, and deal one to each player.',
        'Keep yours secret: it tells you how you win. The rest go back in the box.',
      ];
    }
    return missionsEach === 1
      ? [
          'Shuffle the mission cards, and deal one to each player.',
          'First take out any that name a color that nobody plays. Keep yours secret, and put the rest back in the box unseen.',
        ]
      : [
          `Sort the missions into ${inWords(missionsEach)} piles by their backs, and each draw one from every pile.`,
          'Shuffle each pile first. Keep yours secret, and put the rest back in the box unseen.',
        ];
  },

  claim: () => [
    'Take turns putting one army on an empty territory.',
    `A territory is one named area of the board. Go on until all ${TERRITORIES.length} are taken.`,
  ],

  deal({ way, players }, { twoPlayers }) {
    const task = 'Deal out the territory cards, and put one army on each territory that you get.';
    if (way === 'two' && twoPlayers) {
      const { territories, neutrals } = twoPlayers;
      const each = territoriesOfNeutral(twoPlayers);
      return [
        task,
        `Leave out the missions and the two wilds, which show no territory. You each get ${territories}. ${neutrals === 1 ? 'The' : 'Each'} neutral color gets ${each}, with one of its armies on each.`,
      ];
    }
    return [
      task,
      TERRITORIES.length % players === 0
        ? 'Leave out the two wilds, which show no territory. Shuffle, and start on the dealer’s left.'
        : 'Leave out the two wilds, which show no territory. Shuffle, and start on the dealer’s left. Two of you get one card more.',
    ];
  },

  place({ way }, { territories, twoPlayers }) {
    const more = 'Go on until the armies that you counted out are all on the board.';
    if (way === 'two' && twoPlayers) {
      return [
        `Take turns adding ${inWords(twoPlayers.placed)} armies to your own territories.`,
        twoPlayers.neutrals === 1
          ? `Each time, also add one neutral army to a neutral territory. ${more}`
          : `Each time, also add one army of each neutral color to a territory of that color. ${more}`,
      ];
    }
    return [
      territories === 'dealt'
        ? 'Take turns adding three armies to your own territories.'
        : 'Take turns adding one army to a territory of your own.',
      `${more} A territory can hold any number.`,
    ];
  },

  deck({ way }, { territories, missionsEach }) {
    const wereDealt =
      way === 'two' || territories === 'dealt' || (way === 'missions' && missionsEach === 1);
    const task = wereDealt
      ? 'Gather the territory cards, shuffle in the two wilds, and lay them face down.'
      : way === 'world'
        ? 'Take out the mission cards, shuffle the rest, and lay them face down.'
        : 'Shuffle the territory cards with the two wilds, and lay them face down.';
    return [
      task,
      way === 'world'
        ? 'A mission card describes a task, and shows no territory. Nobody starts with any cards: you earn them by capturing.'
        : 'Nobody starts with any of these. You earn them by capturing territories.',
    ];
  },

  track: () => [
    'Stand the golden horse by the 4 on the board’s track.',
    'It shows how many armies the next set of cards is worth, and moves on with every trade.',
  ],

  'roll-again': () => [
    'Each of you rolls one die again.',
    'The highest takes the first turn, and play passes to the left.',
  ],

  play({ way }, { goal, missionsEach, firstTurn }) {
    const goals = {
      world: `To win, capture all ${TERRITORIES.length} territories.`,
      two: 'To win, capture all the other player’s territories.',
      missions:
        goal === 'objective'
          ? 'To win, be the first to meet your secret objective.'
          : missionsEach === 1
            ? 'To win, be the first to complete your secret mission.'
            : `To win, be the first to complete all ${inWords(missionsEach)} of your missions.`,
    };
    return [
      goals[way],
      firstTurn === 'second-roll'
        ? 'Whoever won the last roll goes first. We will take you through each turn.'
        : 'Whoever rolled highest goes first. We will take you through each turn.',
    ];
  },
};

export function tellStep(step: SetUpStep, table: SetUpAnswers): Told {
  return STEPS[step](table, rulesOf(table.box));
}
