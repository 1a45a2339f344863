/**
 * Words and phrases that players use for the same thing, each under the word that stands for it.
 * README.md in this folder explains the notation.
 */
export const SYNONYMS: Readonly<Record<string, string>> = {
  army: `troop man men guy soldier unit dude bloke lad fella infantry battalion stack trooper
    warrior chap peeps people fighter manpower tank units force peon`,
  territory: `country land region province spot area space nation zone hex tile square terr turf
    alaska kamchatka brazil egypt ukraine siam china india japan peru argentina congo greenland
    iceland ontario quebec alberta indonesia madagascar siberia ural mongolia irkutsk yakutsk
    afghanistan venezuela scandinavia britain middle-east north-africa east-africa south-africa
    the-place his-place her-place that-place my-place new-place old-place two-places a-place lands
    realm domain`,
  continent: 'africa asia europe australia america oceania',
  dice: 'die dices cube d6 dado dies',
  roll: 'throw threw thrown toss chuck role shake launch',
  attack: `attacker atk att attk offense offence offensive offender invade invader invasion
    assault aggressor strike raid hit go-after red come-at coming-for comes-with going-in`,
  defend: `defender def defense defence defensive defendant block blocker protect on-d attack-me
    attack-us invade-me being-attacked am-attacked im-attacked get-attacked under-attack
    when-attacked being-invaded when-invaded get-invaded im-invaded take-my-country
    take-my-territory white blue is-attacked who-is-attacked are-attacked was-attacked
    been-attacked be-attacked im-being-attacked attacked-player the-fence attack-my invade-my
    hit-me coming-at-me coming-for-me comes-at-me comes-for-me being-hit getting-hit
    on-the-receiving`,
  battle: 'fight fought combat war skirmish clash engagement duel',
  tie: `tied tying draw drew drawn stalemate deadlock standoff tiebreak tiebreaker dead-heat
    a-wash a-push thai tye even-steven dead-even meets-it parity neck-and-neck so-did-i dead-level`,
  same: 'equal identical equally level alike equivalent',
  number: 'value score result pip digit dot dots numbers',
  lose: `lost loose loss loser casualty died dying death remove forfeit take-off come-off perish
    dead take-one-off who-dies`,
  kill: `destroy slay take-out knock-off inflict hurt damage wipe wipe-out slaughter annihilate
    whack massacre clear-out beat-up`,
  win: `won winner beat beaten victory victorious prevail trump defeat succeed successful
    successfully`,
  capture: `conquer conquest took take-over taken seize overrun overtake take-territory
    take-a-territory take-a-country take-the-territory take-the-country win-a-territory
    win-a-country take-his-country crack win-territory win-the-territory win-the-country take-it
    take-the-land`,
  highest: `high higher biggest bigger largest larger top strongest greatest most-big most-high
    major exceed surpass outroll`,
  lowest: `low lower smallest smaller littlest worst weakest bottom most-small most-low minor
    tiniest`,
  big: `large huge massive giant lot loads ton heaps plenty dozen fifteen thirty fifty hundred
    lots`,
  compare: `comparison matchup pair line-up line-them-up match-them-up
    match-up face-off go-against up-against pit pear-up
    confront confrontation go-together oppose versus-each couple`,
  against: 'vs v versus verses',
  sort: 'arrange rank descending ascending rearrange sequence left-to-right',
  second: '2nd runner-up',
  third: '3rd',
  first: '1st',
  one: '1 single lone solo sole solitary',
  two: '2',
  three: '3',
  four: '4',
  five: '5',
  six: '6 6s',
  ten: '10',
  spare: `leftover left-over unmatched unpaired unopposed unused surplus excess odd-one-out
    uncontested redundant orphan superfluous remaining-one remaining-die remaining-dice die-left
    dice-left`,
  extra: 'additional xtra',
  ignore: `discard disregard throw-away thrown-away thrown-out throw-out useless wasted pointless
    tossed-out toss-out`,
  count: 'matter relevant irrelevant valid',
  total: 'sum summed add added add-up tally cumulative aggregate plus altogether',
  double: `dubs triple trips treble snake-eyes boxcars of-a-kind two-sixes three-sixes two-ones
    three-ones pair-of-sixes 666 111 doublet triplet`,
  bonus: 'special super perk boost modifier buff power ability effect premium',
  most: 'max maximum limit cap at-most upper ceiling',
  least: 'min minimum fewest at-least',
  fewer: 'less reduce drop-down drop-to cut-down scale-back',
  must: `have-to has-to had-to got-to gotta forced-to force-me mandatory compulsory obliged
    obligated obligatory obligation forced have-got-to`,
  need: 'require necessary requirement',
  choose: 'chose chosen choice pick decide decision select opt assign allocate',
  announce: `declare declaration call-out say-how-many say-which say-where say-before say-out
    specify proclaim saying`,
  simultaneous: 'simultaneously same-time same-moment in-sync',
  see: 'saw seen look peek watch reveal glance',
  leave: 'left stay remain hold-back hang-back sit-out stay-put',
  behind: 'home garrison at-home',
  empty: `vacant vacate unoccupied abandon deserted unmanned undefended unguarded bare blank zero
    0 strip`,
  move: `advance occupation march send sent transfer bring shift shove push move-in go-in go-into
    walk-in walk-into enter occupy occupied walk-over go-inside go-over cross-over come-in
    relocate dump follow-through follow-up follow-in`,
  stop: `quit halt cease call-off call-it-off break-off back-out bail abort pause call-it-quits
    chicken-out back-off interrupt suspend discontinue abandon-attack abandon-the-attack
    abandon-my-attack`,
  continue: `keep-going carry-on keep-attacking keep-fighting press-on resume onward keep-on
    steamroll`,
  change: 'swap switch alter vary alternate convert modify rotate',
  retreat: `flee fled escape withdraw withdrawal run-away fall-back pull-out pull-back evacuate
    hide run-for run-off dodge white-flag walk-away run-back`,
  surrender: 'concede yield hand-over capitulate give-up forfeit-the-territory give-away',
  refuse: 'decline say-no opt-out nope',
  adjacent: `neighbor neighbour neighboring border touch next-to adjoin adjacency next-door
    contiguous beside nearby`,
  sea: 'water ocean overseas strait island bridge',
  dashed: 'dotted',
  combine: 'pool merge joint gang-up pincer flank',
  cavalry: 'horse horseman horsemen horsey horsie calvary knight rider mounted pony',
  artillery: 'cannon canon gun wheels',
  piece: 'figure figurine token miniature mini model pawn shape statue statuette plastic',
  card: 'carta',
  earn: `receive collect award reward prize pick-up grab gain draw-a draw-my draw-one deserve
    card-drawn`,
  reroll: `re-roll rethrow rethrown re-throw re-thrown redo re-do do-over mulligan retry
    second-chance roll-again throw-again roll-it-again throw-it-again another-roll another-go
    another-try try-again second-try repeat re-role reroll another-shot throw-it-over
    roll-over-again roll-once-more throw-once-more relaunch second-go second-roll die-over
    roll-over`,
  commander: `leader captain boss a-general the-general your-general my-general commandant
    comandante marshal command-her`,
  cocked: `tilt crooked lean wonky askew angle slant lopsided skew tipped wedged propped sideways
    inclined caulked cock stacked diagonal-dice not-flat on-edge on-its-edge on-its-side
    on-its-corner resting not-level on-top-of perched teetering`,
  floor: 'ground carpet rug sofa couch chair lap',
  fall: 'fell fallen bounce flew fly slid landed lands-on flying',
  mistake: `accident accidentally oops whoops mistakenly error messed-up screwed-up illegal
    unintentionally inadvertently by-error goof blunder oversight to-many without-noticing
    without-realizing without-realising`,
  wrong: 'incorrect',
  early: 'premature prematurely too-soon false-start jumped-the-gun too-fast',
  edge: `advantage favor favour favorite favourite upper-hand overpowered disadvantage op
    biased-toward biased-towards`,
  odds: `chance probability likely likelihood percent percentage per-cent statistic statistically
    stats math maths mathematical mathematically probable probably possibility`,
  average: 'avg expected typically usually generally long-run',
  better: `smart smarter smartest wise wiser optimal strategy strategic tactic recommend advisable
    benefit good-idea ideal preferable worse silly stupid dumb sensible clever`,
  safe: 'safer safest safely guarantee confident comfortable reliable reliably certain decent',
  luck: 'lucky unlucky unluckiest luckier fluke cursed jinxed',
  bad: 'terrible awful horrible rubbish garbage trash suck appalling poor',
  rigged: `loaded weighted broken dodgy scam faulty tricked manipulated tampered crooked-dice
    biased hate-me hates-me dice-waited`,
  fair: 'unfair',
  edition: 'version spinoff spin-off themed printing kind-of-risk risk-europe',
  app: `online digital computer steam mobile pc video-game global-domination smg tablet ipad xbox
    iphone android playstation phone-game phone-version on-my-phone`,
  optional: 'expert advanced-rule variation variant option',
  reinforce: 'reinforcement recruit draft deploy deployment income replenish',
  trade: 'cash turn-in hand-in redeem exchange cash-in turn-them-in',
  fortify: 'fortification maneuver manoeuvre redeploy regroup reposition free-move',
  mission: 'objective',
  alliance: 'ally allied truce pact teammate diplomacy negotiate bribe betray backstab',
  start: 'begin beginning initial opening',
  setup: 'set-up',
  place: 'put placement',
  turn: 'my-go a-go per-go every-go each-go',
  many: 'much amount number-of quantity numerous',
  not: `no dont doesnt didnt cant cannot wont isnt never without couldnt wasnt havent hadnt fail
    non`,
  nobody: 'no-one noone neither',
  several: 'multiple various',
  all: 'everything everyone everybody whole entire entirely full completely',
  each: 'every per apiece',
  only: 'just alone merely',
  other: 'another different else elsewhere',
  resolve: 'resolution determine work-out figure-out calculate decided',
  color: 'colour',
  player: 'ppl',
  deck: 'pile',
  ratio: 'proportion multiple-of',
  next: 'subsequent the-following',
  wait: 'hold-off delay',
  ready: 'prepared',
  enough: 'sufficient adequate suffice',
  use: 'employ',
  lock: 'stuck-with stick-with locked stuck-rolling stuck-using',
  row: 'consecutive consecutively running',
  best: 'nicest',
  although: 'even-though even-tho even-if even-when despite',
  work: 'function',
  always: 'constantly every-single forever',
  go: 'goes',
  margin: 'blowout by-a-mile by-a-lot landslide gap',
  thanks: 'thank thx cheers',
};

/** Words that say nothing about the topic. */
export const STOP_WORDS = `a an the i im ive id ill me my mine we weve us our you your youre he
  hes him his she shes her hers they theyre them their theirs it its is are was were am be been
  being do does did doing done can could may might would will shall of to in on at for by with as
  and so if that thats this these those there theres then than really actually please pls plz ok
  okay hey hi um uh like say says said think thinks thought claim claims insist insists reckon
  reckons true allowed allow legal permitted rule rules ruling official officially risk question
  understand standard regular exact myself himself herself friend mate brother sister dad mom mum
  wife husband son daughter uncle aunt cousin grandpa grandma nephew niece kid boyfriend
  girlfriend buddy opponent enemy someone somebody somebodys someones anyone any some has have
  having get gets got getting what whats wat how hows when happen happens about now here very ever
  u ur r way thing mean means exactly supposed want wants wanna gonna know explain settle argument
  right correct sure pretty well also though tho because cause cos since while little person
  possible able basically literally quick quickly playing told tells seems wtf lol omg legit bro
  bruh honestly seriously anyway tbh idk yes yeah`;

/** Concepts that place a question at a Risk table, whatever else it says. */
export const GAME_WORDS = 'dice roll army territory attack defend battle capture card reroll';
