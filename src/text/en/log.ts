import { armies, counted, number } from './wording.js';
import type { Outcome } from '../../rules/battle.js';
import { type BySide, type Losses } from '../../rules/side.js';
import { lossesInShort } from './verdict.js';

export const logText = {
  heading: 'This turn’s rolls',
  empty: 'No dice have been rolled yet.',
  totals: ({ attacker, defender }: Losses) =>
    `The attacker has lost ${armies(attacker)} in all, and the defenders ${number(defender)}.`,
  battle: (place: number, outcome: Outcome | null) =>
    `Battle ${place}${outcome ? { captured: ': captured', repelled: ': held' }[outcome] : ''}`,
  roll: (count: number) => `Roll ${number(count)}`,
  left: ({ attacker, defender }: BySide<number | null>, losses: Losses) =>
    attacker === null || defender === null
      ? lossesInShort(losses)
      : `${number(attacker)} against ${number(defender)} left`,
  recounted: ({ attacker, defender }: BySide<number | null>) =>
    attacker === null || defender === null
      ? 'The armies were counted again here.'
      : `By your count of armies, this roll began with ${number(attacker)} against ${number(defender)}.`,
  noSuchRoll: 'This turn has no such roll.',
  earlier: (count: number) => `Show ${counted(count, 'earlier roll', 'earlier rolls')}`,
  back: 'Back to past rolls',
};
