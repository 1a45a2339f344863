import type { Cues } from './cues.js';

/** Topics without a ruling. They are searched like the rest, so that they can win and be refused. */
export const NOT_COVERED: Readonly<Record<string, Cues>> = {
  'setting up': {
    keywords: 'setup neutral',
    fragments: `start army, many army start, start game, army each player, many player,
      play two/three/four/five/six/seven player/army,
      two-player/three-player/four-player/five-player/six-player, who go first, who start,
      first-turn, first player, roll start game, roll who go/place first, turn-order, clockwise,
      deal card, place first/start, join game/late, phase/step turn, shuffle,
      roll see who place/start/go, choose/claiming/divide/deal/distribute territory`,
  },
  components: {
    keywords: 'buy replacement paint sell',
    fragments: `color, choose/which color, box come/contain/back/inside,
      run/ran out piece/army/card, missing/spare piece/card, many territory board/map,
      many card deck, many piece box, where territory map, not map, number edge board,
      pronounce/spell, highest-territory, rulebook/manual/instructions, dice tower, flip board,
      plastic/wooden, many-card box, visa/flight/travel/holiday/timezone, time-territory,
      many-territory`,
  },
  reinforcing: {
    keywords: 'continent',
    fragments: `reinforce, many/least/place/turn reinforce, new-army, new-army place/where/each,
      army each-turn, army start turn, many army earn turn, army territory own, divide three,
      round down/up, where place army, place all army one-territory, place army, skip/save place,
      continent bonus/hold/own/worth/better, extra/bonus army hold/own, most army one-territory,
      count territory, own/hold all territory`,
  },
  'trading cards': {
    keywords: 'wild joker',
    fragments: `trade, trade card/set, set card, set worth/number, card worth, card army,
      change card army/player, five-card/six-card, most/many card hold/hand, must trade,
      match set, three-card same/cavalry/artillery/army/double, card-set, next/increase set,
      trade territory bonus/extra, picture/symbol/star card, card eliminate/knock/kill player,
      card knock/eliminate, card secret/hidden, see card, deck out, give/steal card,
      progressive/escalating, must show card, show card other/player, card box`,
  },
  fortifying: {
    keywords: 'fortify',
    fragments: `move end/finish turn, move army between/around, move own territory,
      fortify adjacent/attack/many/twice, move connect/chain/path/through territory,
      many move turn, move not attack, move after all attack, move army after attack`,
  },
  'missions and winning': {
    keywords: 'mission',
    fragments: `eliminate, mission card, win-game, win all game, game end/over/finish,
      goal/object/aim game, world domination/capture, long/length/hours game, shorter/faster game,
      time most, knock out player, eliminate player, out game, player stop/leave game,
      better game/start, better territory hold, tips, learn/teach play, tie-game, timer, old play,
      age, stop/continue game, best game/start/territory/continent, first-move,
      hate/boring/fun game`,
  },
  alliances: {
    keywords: 'alliance team',
    fragments: `attack alliance, make deal, give/lend/donate army, trade territory, promise/peace,
      table talk`,
  },
  'other games': {
    keywords: `monopoly catan chess poker uno scrabble backgammon craps cluedo checkers ludo dnd
      d-d d20 dungeons yahtzee blackjack stratego battleship football soccer basketball baseball
      tennis cricket hockey rugby golf nfl nba farkle mtg pokemon minecraft fortnite axis
      parcheesi dominoes rummy roulette parchis snap lottery 40k solitaire darts bingo draughts`,
    fragments: `saving throw, ticket ride, snake/ladder, jail/parking/rent/hotel/robber/settlers,
      checkmate/castling/king/queen/bishop, flush/offside/league/cup/tournament, magic gathering,
      board game, liar dice, casino/lottery, fa cup`,
  },
  chatter: {
    keywords: `weather pizza recipe price joke invented museum job yoga onion wifi password movie
      song insurance president population restaurant nato`,
    fragments: `hello/thanks/thank/bye, history/year, cost money, shop/download/delivery, robot,
      today/tomorrow/tonight, dinner/food/cook/eat/ate/chicken, music/news/stock/invest,
      management/assessment/health/cancer, heart/panic/shark attack, capital city, world-war,
      real life, shoe/knot/necktie/bow, tie-tie, credit/gift/birthday card, phone/battery/car,
      translate/write/remind/alarm, bored/love, lose weight, move house, ministry/navy/royal,
      dog attack/bark/bite, real cavalry/artillery/army, cavalry eat, world battle,
      language/english/french/spanish, bank card, sore, game tomorrow/later/save, sleep/bed/late,
      capital france/spain/city, tower defend, magic/card trick, leave-only, super bowl,
      call/text/ring phone, evening/morning/afternoon good, who-win world, apartment/flat rent,
      not-mind`,
  },
};
