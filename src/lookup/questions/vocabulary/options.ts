// README.md in this folder explains the notation.
export const OPTIONS = {
  'card-reroll': {
    keywords: 'reroll',
    fragments: `reroll dice/roll, reroll card, card again, dice again, defend/attack reroll,
      territory card reroll, hold/own card territory, card territory battle/dice,
      card same/match territory, play/use card battle/defend/attack/dice/roll,
      show/reveal card battle/roll/defend/reroll, card help/bonus/change battle/dice/roll,
      keep/lose/spend/ignore card use/reroll, both/two card reroll, many reroll,
      reroll bad/lowest, optional reroll/card, territory hand reroll/dice/battle,
      card hand battle/dice, take-back roll/number/dice, bad number/roll over/again/reroll,
      card reroll territory, card roll, card dice, burn/flash/cash card roll/reroll`,
  },
  commander: {
    keywords: 'commander',
    fragments: `optional, general six/dice/optional, commander six/tie/defend/time/turn,
      turn/change/flip/set/make dice/number/roll six,
      turn-six/change-six/flip-six/into-six/make-six,
      free/automatic/auto/safe/magic/instant/bonus six, once turn six/change/dice, optional six,
      turn dice over, flip dice, upgrade/promote dice, set/change dice highest/most,
      change/turn highest side/face, dice become six, six once turn/game, choose six,
      place dice six, flip six, change/flip one/two/three six`,
  },
  editions: {
    keywords: `edition legacy risiko lotr 2210 zombie blitz bunker godstorm halo missile thrones
      starwars star-wars lord-rings middle-earth hobbit westeros warhammer transformers starcraft
      marvel italian italy german germany ammo 2008`,
    fragments: `app, other edition, edition dice/tie/commander/battle/same,
      app other/same/dice/board, rings, clone wars, walking dead, metal gear, mass effect,
      balanced blitz, scar, fortify city, stronghold/fortress/castle dice/defend, eight sided, d8,
      uk/british/european/american/dutch dice/same/other, old/newer/modern/classic other/same,
      italy/italian/risiko/capital defend/three/dice, zombie tie/win, ship/bomber, box other,
      sticker, app battle/roll/other, twenty two ten, other type/kind game dice,
      space/moon/future edition, app three dice, other territory play dice,
      french/dutch/spanish other/edition/dice play, capital work/defend/dice/territory/battle`,
  },
} as const;
