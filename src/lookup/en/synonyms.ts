/**
 * Words and phrases that players use for the same thing, each under the word that stands for it.
 * Spaces separate entries, and hyphens join up to three words. After a change, run `npm run train`.
 */
export const SYNONYMS: Readonly<Record<string, string>> = {
  army: 'troop man men guy unit dude stack tank force doomstack',
  territory: `country land region province tert terts terr spot area space nation the-place that-place a-place
    some-place places`,
  dice: 'die cube dye',
  roll: 'throw threw thrown toss chuck role shake',
  attack: `atk att offense offence invade invasion assault strike hit go-after red come-at
    coming-for hitting`,
  defend: `def defense defence block protect attack-me attack-us invade-me being-attacked
    am-attacked im-attacked get-attacked under-attack when-attacked being-invaded get-invaded white
    blue is-attacked are-attacked was-attacked been-attacked be-attacked attack-my invade-my hit-me
    coming-at-me comes-at-me being-hit getting-hit take-my-country take-my-territory
    is-being-attacked gets-attacked`,
  battle: 'fight fought combat war',
  tie: 'tied draw drew drawn stalemate tiebreak a-wash thai ties tye',
  same: 'equal identical alike level',
  number: 'value score result pip dot',
  lose: `lost loose loss loser casualty died dying death remove take-off come-off dead who-dies
    dies`,
  kill: 'destroy take-out knock-off hurt damage wipe wipe-out clear-out',
  win: 'won winner beat beaten victory defeat succeed beet',
  capture: `conquer took take-over taken seize take-territory take-a-territory take-a-country
    take-the-territory take-the-country win-a-territory win-a-country crack win-territory
    win-the-territory win-the-country take-it conquest`,
  highest: 'high higher biggest bigger largest larger top strongest',
  lowest: 'low lower smallest smaller littlest worst weakest bottom',
  big: 'large huge massive lot loads ton',
  compare: `comparison matchup pair line-them-up match-them-up match-up face-off go-against
    up-against go-together oppose pear line-up`,
  against: 'vs v versus verses opposite',
  sort: 'arrange rank rearrange left-to-right',
  one: 'single lone',
  spare: `leftover left-over unmatched unpaired unopposed unused odd-one-out remaining-one
    remaining-die remaining-dice die-left dice-left surplus`,
  extra: 'additional',
  ignore: 'discard throw-away thrown-away thrown-out throw-out useless wasted pointless',
  count: 'matter valid',
  total: 'sum add add-up plus altogether',
  double: `dubs triple trips snake-eyes of-a-kind two-sixes three-sixes two-ones three-ones
    pair-of-sixes dubbles`,
  bonus: 'special super perk boost modifier power',
  most: 'max maximum limit cap at-most',
  least: 'min minimum fewest at-least',
  fewer: 'less reduce drop-down drop-to cut-down',
  must: `have-to has-to had-to got-to gotta forced-to force-me mandatory compulsory obliged
    obligated forced`,
  need: 'require necessary knead',
  choose: 'chose chosen choice pick decide decision select assign allocate',
  announce: 'declare call-out say-how-many say-which say-where say-before',
  simultaneous: 'simultaneously same-time same-moment',
  see: 'saw seen look peek watch reveal',
  leave: 'left stay remain hold-back hang-back sit-out stay-put',
  behind: 'home garrison at-home',
  empty: 'vacate unoccupied abandon undefended bare',
  move: `advance march send sent transfer bring shift push move-in go-in go-into walk-in walk-into
    enter go-over cross-over come-in dump follow-up slide travel railroad
    shuffle-troops`,
  stop: `quit halt call-off call-it-off break-off back-out bail abort pause back-off
    abandon-attack`,
  continue: 'keep-going carry-on keep-attacking keep-fighting resume keep-on to-the-death',
  change: 'swap switch alter alternate convert',
  retreat: `flee fled escape withdraw run-away fall-back pull-out pull-back walk-away run-back
    evacuate`,
  surrender: 'concede give-up gave-up',
  refuse: 'decline say-no opt-out',
  adjacent: 'neighbor neighbour border touch next-to adjoin next-door beside nearby boarder',
  sea: 'water ocean island bridge',
  dashed: 'dotted',
  combine: 'pool merge joint gang-up',
  infantry: 'soldier foot foot-soldier',
  cavalry: 'horse horseman horsemen horsey calvary knight rider pony',
  artillery: 'cannon canon gun wheels',
  piece: 'figure token miniature mini plastic peaces',
  earn: `receive collect award reward gain draw-a draw-my draw-one draw-card draw-cards drew-a
    draw-the draw-two drew-her drew-his drew-my pick-up-a pick-up-my prize grab-a grab-my
    grab-your`,
  reroll: `re-roll rethrow rethrown re-throw re-thrown redo re-do do-over mulligan second-chance
    roll-again throw-again roll-it-again throw-it-again another-roll another-go another-try
    try-again second-try second-roll roll-over role-over repeat`,
  commander: 'leader a-general the-general your-general my-general',
  cocked: `tilt crooked lean wonky angle slant tipped propped sideways cock stacked not-flat on-edge
    on-its-edge on-its-side on-its-corner resting not-level on-top-of`,
  floor: 'ground carpet rug sofa couch',
  fall: 'fell fallen bounce flew fly slid landed lands-on flying',
  mistake: 'accident accidentally oops whoops error messed-up screwed-up illegal',
  early: 'premature too-soon jumped-the-gun too-fast jump-the-gun',
  edge: 'advantage favor favour favorite upper-hand disadvantage op',
  odds: 'chance probability likely percent percentage statistic stats math maths probably',
  average: 'expected typically usually long-run avg',
  better: 'smart smarter smartest wise optimal benefit good-idea worse stupid dumb',
  safe: 'safer safest guarantee confident reliable certain',
  luck: 'lucky unlucky cursed',
  bad: 'terrible awful trash suck',
  rigged: 'loaded weighted broken biased hate-me hates-me',
  fair: 'unfair',
  edition: 'version risiko themed risk-europe',
  app: `computer mobile pc video-game global-domination phone-game phone-version on-my-phone
    tablet`,
  optional: 'expert variation variant option advanced',
  reinforce: 'recruit draft deploy fresh-troops fresh-armies',
  trade: `cash turn-in hand-in redeem exchange cash-in turn-them-in cashed turned-in traded-in
    trade-in hand-them-in turn-ins`,
  fortify: `fortification fort forting maneuver manoeuvre redeploy reposition free-move tactical-move
    troop-movement`,
  mission: 'objective',
  alliance: `ally truce pact diplomacy negotiate betray backstab team team-up treaty non-aggression
    peace-treaty peace-deal`,
  start: 'begin beginning initial kick-off',
  setup: 'set-up setting-up set-it-up',
  place: 'put placement placing',
  turn: 'my-go per-go every-go each-go',
  many: 'much amount number-of',
  not: `no dont doesnt didnt cant cannot wont isnt never without couldnt wasnt havent hadnt fail
    non`,
  nobody: 'no-one noone neither',
  several: 'multiple',
  all: 'everything everyone everybody whole entire full completely hole',
  each: 'every per',
  only: 'just',
  other: 'another different else',
  resolve: 'resolution determine work-out figure-out decided',
  color: `colour green yellow black purple pink orange blew is-blue am-blue im-blue is-red im-red
    am-red`,
  player: 'ppl people person persons',
  deck: 'pile draw-pile stack-of-cards draw-deck',
  wait: 'weight',
  lock: 'stuck-with stick-with locked',
  row: 'consecutive',
  although: 'even-though even-tho even-if even-when despite',
  always: 'constantly every-single',
  margin: 'by-a-mile by-a-lot gap',
  six: 'sixes',
  go: 'goes went',
  immediately: 'right-away straight-away right-now instantly write-away on-the-spot instant',
  middle: 'mid midway halfway half-way midgame partway',
  friend: 'buddy mate pal teammate',
  spouse: 'wife husband girlfriend boyfriend',
  board: 'map',
  card: 'spoil spoils',
  wild: 'joker wildcard',
  eliminate: `knock-out knockout knocked-out knock-him-out knock-her-out knock-someone-out
    knock-somebody-out knock-them-out wipe-him-out wipe-someone-out wipe-somebody-out finish-off
    finished-off finish-him-off elimination`,
  capital: 'hq headquarters head-quarters capitol base bases',
  neutral: 'dummy gray grey buffer',
  duel: '1v1 head-to-head one-on-one one-v-one',
  forgot: 'forget forgotten spaced didnt-remember',
  notice: 'realize realise discover caught',
  secret: 'hidden hide',
  connect: 'link linked connection unbroken',
  divide: 'divvy split-up share-out hand-out',
  deal: 'dealt',
  automatic: 'auto automatically',
  fast: 'quick quicker faster speed fast-forward shortcut',
  short: 'shorter shorten',
  increase: 'escalate rise go-up going-up goes-up grow',
  combination: 'combo',
  clockwise: 'counterclockwise anticlockwise',
  penny: 'pennies',
  pay: 'paid payout',
  book: 'booklet rulebook manual instructions',
  strategy: 'tactic strategies',
  through: 'thru via',
  until: 'til till',
  before: 'b4 prior',
  selfattack: 'attack-my-own invade-my-own hit-my-own attack-your-own',
  toomany: 'too-many to-many',
  myself: 'my-self',
  stake: 'risking risked at-risk',
  continent: 'landmass',
  claim: 'dibs',
  spinoff: `legacy lotr 2210 2008 zombie bunker halo missile thrones star-wars lord-of rings
    middle-earth marvel ammo walking-dead twenty-two-ten d8`,
  offtopic: `monopoly catan chess poker uno scrabble backgammon checkers dnd d20 yahtzee blackjack
    football soccer tennis mtg pokemon minecraft fortnite axis rummy lottery warhammer warcraft
    clans ticket-to-ride liars-dice snakes-and magic-the-gathering weather recipe onion visa timer
    ebay insurance assessment password tournament grandmaster yoga
    tea`,
};

/** Words that say nothing about the topic. */
export const STOP_WORDS = `a an the i im ive id ill me my mine we weve our you your youre he hes him
  his she shes her hers they theyre them their theirs it its is are was were am be been being do
  does did doing done can could may might would will shall of to in on at for by with as and so if
  that thats this these those there theres than really actually please pls plz ok okay hey hi um uh
  like say says said think thinks thought insist insists true allowed allow legal permitted rule
  rules ruling officially risk question understand standard regular exact himself herself brother
  sister dad mom mum son daughter uncle aunt cousin grandpa grandma kid opponent enemy someone
  somebody anyone any some has have having get gets got getting what whats wat hows about now here
  very ever u ur r way thing mean means exactly supposed want wants wanna gonna settle argument
  correct sure pretty well also though tho because cause cos since while little possible able told
  tells seems lol bro anyway yes yeah lets nah yo actual guess aloud hello greetings folks thanks
  thank thx cheers appreciated sorry noob newbie forum thread post wondering wonder curious`;
