/** Subjects without a ruling. They are searched like the rest, so that they can win and be refused. */
export const OFF_TOPIC = {
  strategy: `strategy/tips/bluff/turtle/noob/meta/advice,
    best/better/good/should continent/territory/start/color/first-move, should focus/target/expand,
    continent edge/overrated, threat/convince/persuade, how win friend/always/more,
    which player should attack`,
  online: `app friend/report/free/points,
    online/ranked/ladder/lobby/banned/crash/server/download/disconnect/bot`,
  shopping: `invented/history/age/year/pronounce/spell/translate, how-old, flip board/table,
    game recommend, dice tower, buy/price/shop/replacement/paint/hasbro`,
  everyday: `heart/panic/shark/dog attack, real life/army/artillery, world-battle, join army,
    capital-territory, lose weight, move house/apartment, tie-tie/tie-knot`,
};
