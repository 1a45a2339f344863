export const ATTACKING = {
  'leave-one': {
    keywords: `behind empty`,
    fragments: `leave, leave/keep one army, leave/keep army/one behind/back, must leave/keep, leave territory empty, territory not-army/nobody, one-army attack/battle, only-one army attack, attack-one, last-army attack/battle, attack/battle all-army, all-army go/use, least army attack, need two-army attack, move all out, many leave, down one-army, original/old/source territory, leave nobody, attack lose own territory, guard/hold need/must army/territory, territory leave not army, nobody back/leave, take/move all nobody, only-one army territory attack, one-army territory, all-army battle, not army territory, empty territory, one keep territory, last-army territory leave`,
  },
  'move-in': {
    keywords: ``,
    fragments: `move, many move, many/least/most army move, move capture/win, must move, least/most move, move/place army capture/win territory, move/place/go new-territory, move/place only one capture/win, move-three/move-one/move-two, move dice/roll, move same/many dice, move all/more/big capture/win, many go capture/win, after capture, only-capture many/place, kill/win/eliminate last-defend/last-army, win/kill all-army next/territory, move kill/eliminate, move immediately/later/now, capture not move, capture territory empty, empty place army, move over/across/forward/into, follow up, last/final roll move, kill many move/go, three-dice must move/three, must move three/two/one, last attack dice move, one-army go territory win, win territory many army, win many move, place army capture, capture then/next army, kill all next, move capture least/most, enter new`,
  },
  'stop-attacking': {
    keywords: `stop continue`,
    fragments: `stop attack/battle/roll, stop halfway/midway/mid/middle/anytime, end/cancel attack, surrender attack, must continue/finish, finish battle/attack, battle-lose must/once/start, until lose/kill/end, attack retreat, change mind, change target/attack, attack/battle other territory/player, attack/battle somewhere/other, come/go back attack, return attack, attack again, many-attack/many-battle turn, many time attack, only one-attack, attack more once, attack twice, most attack turn, several-attack, attack several/two turn, attack from capture/new, capture/win attack other/next, chain attack, many territory capture turn, must-attack, skip/pass attack, unlimited, commit attack/battle, many round battle, must keep-roll, once start attack/battle, two target, other target, battle other, keep attack, as many attack, attack all day/forever, long attack, attack again same territory, start must finish/continue/end, not attack turn, stop when, second attack turn`,
  },
  'one-territory': {
    keywords: `adjacent sea dashed`,
    fragments: `combine, attack/battle from two/several/both territory, two-territory/several-territory once/simultaneous/together, combine army/territory/attack/force, join army/force/territory attack, two-territory one-roll/same-roll/one-attack, split attack/target, two/both side/direction/front attack, attack/battle adjacent/sea, connect attack/battle, route/line attack/sea/between, attack anywhere, far, far-away, distant/distance/range/reach attack, across/around/edge map attack, diagonal/corner attack, jump/skip over territory, attack through, territory-attack attack-territory, which territory attack, adjacent help/support/borrow, other territory help/support, surround, other side map/world, reach, line sea/map, not adjacent, two-territory attack one, skip/jump territory attack, attack two-territory simultaneous/once, territory attack from territory, army two-territory, share/common adjacent`,
  },
  'no-retreat': {
    keywords: `retreat surrender refuse counterattack`,
    fragments: `defend retreat/surrender/refuse, retreat adjacent/army/territory, surrender territory, give territory not/instead battle/roll, give-territory, refuse roll/battle, must-defend, defend must roll/battle, not-defend, not battle back, defend stop battle, defend move away/out/other, pull army out/back, defend army out, save army defend, avoid battle/attack, let take/capture territory, defend win capture/take/territory, defend capture/take/earn territory, defend kill all territory, defend win earn, counter attack, attack-back/battle-back, defend pass/skip, defend go-back, rather save army, save army retreat/leave, defend territory win earn/take, defend all territory, battle off territory, repel/repulse, defend choose not, let territory not battle, defend leave territory, defend stop`,
  },
  pieces: {
    keywords: `cavalry artillery`,
    fragments: `piece, cavalry/artillery/piece worth/number/count, many army cavalry/artillery/piece, cavalry/artillery/piece bonus/stronger/better/total/extra, cavalry/artillery dice/roll, lose cavalry/artillery/piece, break piece/cavalry/artillery, trade/change cavalry/artillery, five/ten piece, big/other piece, army type/kind, stand piece, represent, denomination, roman numeral, animal, piece count/same/other/only, piece mean/value, worth five/ten, count five/ten army, army worth, big piece lose`,
  },
  'capture-card': {
    keywords: ``,
    fragments: `card, earn card, take/choose/tie card, card capture, card each territory/capture/turn, one-card turn, many card earn/capture, two-card/three-card capture/win/territory, more/several card capture, card end turn, card immediately/straight/after, card win, not capture/take card, lose/not still card, earn card attack/defend, forgot card, earn capture, card deck/pile, why card, deck, take/pull/choose deck, capture many deck/card, card each/total one, one-card, tie-card, card territory take, card when, card first capture, not-card`,
  },
} as const;
