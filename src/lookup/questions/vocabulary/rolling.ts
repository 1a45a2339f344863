export const ROLLING = {
  'attacker-dice': {
    keywords: ``,
    fragments: `attack, dice, many dice, attack dice, many/most dice/roll attack, many-attack, most dice, attack three-dice/four-dice/five-dice, four-dice/five-dice, more three dice, red, three-army/four-army three-dice/roll-three/all-three, three-army dice, two-army attack dice/roll, many army need three-dice/roll-three, need/least army dice, need four three dice, two-army/three-army/four-army many dice/roll, dice each-army, big/ten/more army more dice, dice depend army, one fewer dice army, behind count dice, attack roll-three, many dice start battle, attack many roll, only one/two attack two-army/three-army, attack-two/attack-three army dice/roll, attack most, many-dice attack, most-dice`,
  },
  'defender-dice': {
    keywords: ``,
    fragments: `defend, defend dice, many/most dice/roll defend, many-defend, defend two-dice/roll-two/both-dice, defend three-dice/roll-three, guard dice/roll, defend/guard one-army/last-army dice/two, one-army two-dice/roll-two, defend two-army dice/both/roll, defend need army dice, defend keep/leave/discount one, defend keep/leave back/behind, defend two against one, attack one defend still two, defend more dice attack, defend only two, defend big/ten army dice, defend match/same many dice, answer/respond/reply two/dice, whose territory many, owner many dice/roll, one-dice two defend, many-dice defend, defend most, defend not three, one-defend dice/roll`,
  },
  'fewer-dice': {
    keywords: `voluntarily`,
    fragments: `fewer, fewer dice/roll, must most/all dice/roll, must use all/both/three/two, must roll-three/roll-two/three-dice/two-dice/both-dice, must defend two/both dice, must attack three dice, choose many dice, choose one-dice/roll-one/two-dice/roll-two, only-one/only-two dice/roll instead/although/big/prefer, use only one-dice, roll-only/only-roll one, change many dice, change dice between/mid/next/during, change three/two dice one/two, other many dice, same many dice each/next, stick/lock/commit dice, down one-dice/two-dice, always most dice, not use all/each dice, not roll-three/roll-all, purpose/deliberately dice, dice optional, two/one instead three/two, hold dice back, lock two/three/one/dice/same, last time two/three dice/use, only feel/prefer/rather one/two, only-roll one/two, free choose dice, must all, not must roll/use, many dice change, one-dice choose, fewer most`,
  },
  announce: {
    keywords: `announce`,
    fragments: `simultaneous, who roll first, who first attack/defend/battle, roll-first, attack/defend first roll, defend roll after, roll/dice simultaneous, roll-together, both roll once, turn-roll, one after other, announce dice/attack/first/before/territory, tell/state/call many dice, tell/name/state territory/target/where attack/battle/roll, before-roll, see roll/dice/number before/first/after, defend see/wait, wait see/roll, choose dice after/before/first, defend choose after/before/attack, order roll attack defend, order announce, timing roll, secret dice, beforehand/upfront/aloud/loud, commit dice first, see before choose/resolve/many, wait see, wait attack roll, see attack roll choose, must tell/state/name, roll first see, after see, who roll before/after, same roll moment, must where attack from`,
  },
  'cocked-dice': {
    keywords: `cocked floor`,
    fragments: `table, off table/board, dice/roll off table, dice fall/drop, fall off/under/edge/corner/side, dice/roll/fall box/tray/lid, dice edge/corner, under table, fall card/piece/book/board, dice knock/bump/nudge, fall highest other, flat, not flat, dice drink/glass/bowl/cup/plate/snack/beer, dice fold/crease/gap, dice balance/spin/stand, slip/drop hand, floor count/reroll, cocked reroll, reroll all or only, between two number, dice cat/dog, roll-away/roll-off/roll-under, not read dice, fall cat/dog/floor/out, roll/fall outside, dice hit/attack piece, dice stuck, fall count, dice rest against, dice go under/off, half dice, dice top/highest other-dice, unclear/ambiguous/unreadable dice/number/face`,
  },
  misrolls: {
    keywords: `mistake misroll early`,
    fragments: `too-many, too-many dice/roll, mistake roll/dice, mistake extra/three/reroll, wrong dice/roll, wrong many dice, roll-three/three-dice only-two should/instead, roll-two/two-dice should only-one, two-dice roll-three, roll-four, should-not roll, should-only, roll more announce, announce two/one roll three/two, ready, not ready, roll-before, roll before ready/announce/choose, already roll, roll out turn, roll not announce/wait, forgot wait/announce/roll, realize/realise/notice/discover/caught roll/dice, afterwards, roll stand/void/invalid, too-few, meant roll, penalty/remedy/fix roll/dice, start-over/undo, roll-many-dice, ahead roll, roll still think/choose, one-dice two fall, extra dice roll/fall mistake, roll not-ready, roll before defend/turn, one too-many, more dice should, roll wrong many, roll not choose yet, yet roll, mistake count/stand, only-two roll-three`,
  },
} as const;
