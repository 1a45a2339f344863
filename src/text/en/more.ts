export const moreText = {
  stopBattle: 'Stop this battle',
  oddsAndPlan: 'Odds and plans',
  rollOut: 'Roll to the end',
  rollOutHint:
    '“Roll to the end” throws all the dice of a battle for you. Count both sides’ armies first.',
  settleFirst: 'Settle the roll on the board, or undo its dice, before you stop attacking.',
  special: 'Special battles and expert options',
  isItLegal: 'Is this Risk roll legal?',
};

/** How a linked battle may join the reader's own game. */
export const joinText = {
  ways: {
    'this-turn': { lead: 'Add it to this turn', hint: 'It follows the battles fought so far.' },
    'new-turn': { lead: 'Start the next turn with it', hint: 'The count of sets is kept.' },
    'new-game': { lead: 'Start a new game with it', hint: 'Undo brings back the old one.' },
  },
  settleOwnFirst:
    'Your own game has a roll that is still open. Settle it there first, and then come back.',
};

export const shareText = {
  share: 'Share',
  copyLink: 'Copy link',
  copied: 'Link copied',
  copyThis: 'Copy this to share it',
};

export const fieldText = {
  howMany: 'how many',
  fewer: (what: string) => `${what}: one fewer`,
  more: (what: string) => `${what}: one more`,
};
