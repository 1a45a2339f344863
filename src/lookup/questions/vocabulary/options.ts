// README.md in this folder explains the notation.
export const OPTIONS = {
  'card-reroll': `reroll, reroll card/defend/attack/bad/many/optional, card dice/roll again,
    play/use/show card battle/defend/attack/dice/roll, card help/bonus/change battle/dice/roll,
    keep/lose/spend/surrender card reroll, both/two card reroll,
    territory card/hand reroll/dice/battle, take-back roll/dice, card roll/attack again territory`,
  commander: `commander, commander six/tie/defend/turn/optional,
    turn/change/flip/set/make/bump dice/roll six, turn-six/change-six/flip-six/into-six/make-six,
    free/automatic/safe/magic six, once turn six/dice, flip/upgrade/promote dice,
    change/set/place dice six/highest, number six bonus/make`,
  editions: `edition, spinoff, app other/same/dice/battle/board, eight/big sided,
    stronghold/fortress/castle/city dice/defend,
    uk/british/european/german/french/dutch/old/newer dice/box other/same,
    capital defend/three dice, ship/bomber/sticker/scar, other edition/kind dice/battle,
    balance blitz, same edition`,
  'expert-rules': `optional, tweak/spice/twist/veteran, back book, more interesting/challenge,
    experienced/pro player/book/mix/official, hardcore/harder/alternative,
    optional use choose/all/five`,
};
