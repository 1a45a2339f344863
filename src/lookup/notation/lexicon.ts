/**
 * Every word that the grammar knows, under the symbol that stands for it. Hyphens join the words of
 * a phrase, and the longest phrase wins. A word that is in no list puts its text in doubt.
 */
export const SYMBOLS: Readonly<Record<string, string>> = {
  '@me': `i im ive id ill mines me my mine myself we weve our ours us`,
  '@he': 'he hes him his',
  '@she': 'she shes her hers',
  '@they': 'they theyre theyve them their theirs opponent opp enemy other-guy other-player the-guy',
  '@you': 'you youre your yours u',
  SOMEONE: 'someone somebody anyone',
  RED: 'red reds',
  PALE: 'white whites blue blues',

  ATTACKER: `attacker attackers att atk atck atkr offender offense offence invader invaders
    aggressor attacking-player attacking-side attacking-country attacking-territory ⚔ 🗡`,
  DEFENDER: `defender defenders def dfn defense defence defendant defending-player defending-side
    defending-country defending-territory 🛡`,
  ATTACKS: `attack attacks attacked attacking invade invades invaded invading hit hits hitting
    assault assaults strike strikes come-at comes-at came-at coming-at coming-in came-in comes-in went-in went-for swung swings go-for
    going-in go-in goes-after go-after went-after going-after charge charges charged charging
    charged-in take taking takes take-out take-on taking-on conquer capture wipe-out wiping-out
    sweep sweeping blitzing march-through marching declared-an-attack-on break breaks going-at storm storms storming push pushing pushes into going-into go-into goes-into
    through thru go-through going-through going-thru push-through plow-through cut-through get-thru run-through took clear clearing smash crush rush raid launch
    launches launched get-through attack-into
    attacking-into attack-on attack-through attacks-into get-past launched-an-attack-on`,
  DEFENDS: `defend defends defended defending block blocks blocked blocking hold-off holds-off
    held-off holding-off hold-out survive survives withstand fend-off repel held-with hold-with protect protects protecting guard guards guarding stood-her-ground
    stood-his-ground holed-up
    holds-with`,
  ATTACKED: `was-attacked is-attacked am-attacked were-attacked being-attacked got-attacked
    get-attacked gets-attacked getting-attacked attacked-by was-invaded being-invaded got-invaded
    getting-invaded invaded-by under-attack under-attack-from hit-by got-hit being-hit getting-hit
    hold-against holds-against held-against hold-vs hold-out-against hold-up-against
    survive-an-attack-from survive-an-attack-of survive-an-attack-by`,
  VS: `vs v vee versus verses vrs against up-against going-up-against contra contre gegen facing 🆚`,
  BEATS:
    'beat beats beating kill kills crushed-by got-crushed-by topped-it lose-to loses-to lost-to',
  ROLLED: `roll rolls rolled roled role roles chucked threw throw throws thrown shows showing rold showed show landed came-up
    tossed`,
  GOT: `got gets get getting put-up answers answered replies replied responds responded counters
    countered manage managed scored came-back-with comes-back-with pulled receive collect earn`,
  HAS: `has have had having hold holds holding own owns owning control controls controlling
    have-got has-got`,
  WITH: 'with w using use uses used rolling throwing',
  FROM: 'from out-of',
  FOR: 'for on in as at',
  TO: 'to',
  AND: 'and n while whereas whilst',
  BUT: 'but',
  NOBODY: 'nobody no-one noone',
  THEN: 'then thn and-then followed-by after-that and-finally',
  PLUS: 'plus adding add',
  OR: 'or nor',
  A: 'a an a-single single lone',
  PAIR: 'pair pair-of a-pair-of double doubles dubs couple-of a-couple-of',
  TRIPLE: 'triple treble trip trips',
  BOTH: 'both both-of-us',
  EACH: 'each apiece per-player each-player everyone everybody',
  ALL: 'all all-of all-the whole the-whole-of entire every everything-in',
  SAME: 'matched-both exact-same the-same same matched-it the-same-thing same-thing exactly-the-same',
  NO: 'no nope',
  NOT: 'not forget didnt never rather-than ignore forget-about cant cannot havent hasnt dont doesnt isnt wasnt arent without neither none-of nothing-in',
  SORRY: `jk sry edit ignore-that sorry oops whoops wait i-mean i-meant meant correction actually make-that scratch-that
    typo rather or-rather my-bad nvm never-mind err misread misread-it i-misread miscounted make-it should-be
    but-its but-it-was but-it-is but-really but-actually cancel-that`,
  EXCEPT: 'except except-for minus apart-from missing but-for other-than bar',
  PART: `a-foothold-in most-of part-of half-of half some-of almost-all-of nearly-all-of almost nearly a-bit-of
    bits-of parts-of a-piece-of`,

  DICE: 'dice die dices d6',
  ARMY: `army armies armys troop troops men guy guys dude dudes unit units tanks stack stacks
    army-stack strong reinforcement reinforcements reinforce blokes`,
  ODDS: `odds chance chances probability possibility likely likelihood percentage expected
    stats simulate blitz favored favoured favorite how-often enough should worth-it
    worth-going-for-it worth-a-shot`,
  WHOWINS: `who-wins who-won who-loses who-lost who-looses who-dies whos-dead who-takes-it
    who-takes-the-hit who-takes-the-loss who-takes-losses who-removes who-even-wins who-actually-wins i-mean-who
    who-loses-what who-takes-off who-gets-hit`,
  LOSES: 'lose loses loose looses losing remove removes take-off takes-off',
  '; @me ATTACKS ; ODDS':
    'should-i-go should-i-go-for-it do-i-go-for-it should-i-try should-i-risk-it',
  LOST: 'lost used-to-have used-to-own no-longer-have broke broken took-back',
  WANTS: 'going-for aiming-for working-on close-to',
  KEEP: 'keep keeping keep-at-least leave-at-least keeping-at-least want-to-keep must-keep',
  LOSSES: 'losses casualties',
  STOP: `until stop stops stopping stop-attacking quit retreat pull-out pulling-out call-it-off bail
    back-off give-up`,
  DOWN: 'down-to drop-to fall-to get-down-to get-to reach',
  LEFT: 'left remain remaining',
  CAN: 'can tradeable could may must allowed permitted legal',
  HOWMANY: 'how-many how-much',
  MOVE: 'fortify fortifying move moving march cross',
  NEED: 'need needed wanted hoping-for hoped-for needs required require',
  TURN: 'turn round',

  TERRITORY: `territory territories country countries terr terrs terts lands regions provinces
    spots areas`,
  CONTINENT: 'continent continents bonus bonuses continent-bonus continent-bonuses',
  AMERICAS: 'americas both-americas north-and-south-america south-and-north-america',
  BORDER: `border borders bordering adjacent next-to next-to-each-other neighbor neighbors neighbour
    neighbours neighboring neighbouring connect connects connected connection touch touches touching
    line-between link linked reachable share-a-border`,
  PLAYER: 'player players people persons man-game person-game of-us way-game',
  FRIEND:
    'friends opponents cousins brothers sisters others mates buddies other-players other-people kids',
  START:
    'start starts starting setup set-up setting-up begin beginning initial to-start-with start-with',

  infantry: 'infantry inf soldier soldiers man infantrymen foot-soldier foot-soldiers',
  cavalry: 'cavalry cav calvary horse horses horseman horsemen knight knights',
  artillery: 'artillery arty art cannon cannons canon canons',
  wild: 'wild wilds joker jokers wildcard wildcards wild-card wild-cards',
  SHORT: 'short short-of away-from',
  BESIDES: 'other outside outside-it elsewhere besides',
  TIMES: 'x',
  TWICE: 'twice',
  MIXED:
    'one-of-each 1-of-each one-of-everything one-of-each-kind one-of-each-type one-of-each-symbol',
  CARD: 'card cards',
  SET: 'set sets card-set card-sets set-of-cards sets-of-cards match trade-ins turn-ins trades',
  TRADE: `trade trading trade-in trading-in cash cashing cash-in cashing-in turn-in turning-in
    hand-in handing-in redeem exchange`,
  TRADED: `traded traded-in cashed cashed-in turned-in handed-in played redeemed gone happened
    in-already already-in we-traded weve-traded we-have-traded weve-had we-have-had weve-done`,
  WORTH: 'worth value pay pays paid give gives gave cost',
  NEXT: 'next next-one following upcoming',
  LAST: 'last last-one previous previous-one latest most-recent before-mine before-me before-this',
  AFTER: 'after past',
  NUMBER: 'number',

  // One slip away from a word above, and nothing to do with it.
  '?': 'difference percent change singles used-my used-up other-way other-way-round other-way-around house horde defeat who-attacks who-is-attacking who-attacked whos-attacking least',
};

/** "My sister" is somebody else, and so is a color. */
export const PEOPLE = `brother bro dad father son husband boyfriend bf uncle nephew grandpa grandad
  grandfather grandson stepdad sister sis mom mum mother daughter wife girlfriend gf aunt niece grandma
  granny grandmother granddaughter friend buddy mate cousin kid partner roommate flatmate boss
  opponent`;

export const COLORS = 'green yellow black purple pink orange grey gray neutral';
