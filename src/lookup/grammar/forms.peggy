// Every form of typed text that is answered with no question asked.
//
// The text comes in lower case, without apostrophes, as words, numbers and single marks. A quoted
// string matches whole words. Peggy keeps the first choice that fits, so put the longer one first.
// Each "Read" rule is tried alone, on the whole text, and where two fit the reader is asked which
// they meant. Leave out whatever can mean two things, and they are asked about that too.
// In Peggy, `@` marks the part that a rule gives back, and `X|1.., Gap|` is a list of X parted by Gap.

{{
  const repeat = (count, item) => Array(count).fill(item);
  const fight = (attack, defense) => ({ attack, defense });
}}

// ---- The kinds of text

ReadRoll    = Opening @(Fight / Colors / ThreeDice / UnlabeledRoll) Closing
ReadBattle  = OddsOpening f:(Fight / UnlabeledBattle) stopAt:Limit? OddsClosing { return { ...f, stopAt }; }
ReadRoute   = OddsOpening @(Fight / UnlabeledRoute) OddsClosing
ReadDice    = OddsOpening @(Fight / SameDice) OddsClosing
ReadHalf    = Opening @Half

ReadHoldings = Hello? @Holdings End
ReadSet      = Hello? @Set End
ReadHand     = Hello? cards:Hand End { return { cards }; }
ReadPlayers  = Hello? players:Players End { return { players }; }
ReadBorder   = Hello? places:Border End { return { places }; }
ReadWhere    = Hello? place:Where End { return { places: [place] }; }
ReadAttackDice  = Hello? armies:AttackDice End { return { armies }; }
ReadDefenseDice = Hello? armies:DefenseDice End { return { armies }; }
ReadEitherDice  = Hello? armies:EitherDice End { return { armies }; }
ReadNeeded   = Hello? defenders:Needed End { return { defenders }; }

// One side's numbers, in the fields that correct a reading. A phone's number pad has no space key.
ReadDiceField   = faces:([0-9] / [ ,.;/-])+ { return faces.filter((it) => /\d/.test(it)).map(Number); }
ReadArmiesField = @Count|1.., (Onward / Gap)?| Gap?

// ---- What may stand before and after a form

Hello       = (("please" / "pls" / "ok" / "okay" / "so" / "hey" / "um" / "risk" / "🎲" / Rules) (":" / ",")?)|1..3|
End         = Rules? Pause? ("please" / "pls" / "thanks" / "thx")? ("?" / "!" / "." / Newline)*
// This mark stands where the text named a box or a special battle.
Rules       = Pause? "("? "§"+ ("rules" / "mode" / "battle")? ")"?
Opening     = Hello? ((AskResult / "rolled" / "roll" / "dice") ("with" / "on" / "if" / "when" / "in" / "of" / "for" / Pause)?)?
Closing     = Rules? (Pause? AskResult)? End
OddsOpening = Hello? ((AskOdds / AskResult) ("with" / "on" / "if" / "when" / "of" / "for" / IsDice "rolling" / Pause)?)?
OddsClosing = Rules? (Pause? (AskOdds / AskResult))? End

AskResult
  = "who wins" / "who won" / "who loses what" / "who loses armies" / "who loses" / "what happens"
  / "what about" / "what if"
  / ("whats the" / "what is the")? ("result" / "outcome") / "settle this" / "settle" / "resolve"
AskOdds
  = ("what are" / "whats" / "what is")? ("the" / "my" / "his" / "her")?
    ("odds" / "chances" / "chance" / "probability") ("of winning" / "to win")?
  / IsArmies ("battle" / "blitz" / "simulate" / "route" / "path")
  / IsDice "dice" "odds"?

// ---- A fight: the same forms give a roll, a battle, a route or a count of dice

Fight
  = a:Attack Then d:Defense { return fight(a, d); }
  / d:Defense Then a:Attack { return fight(a, d); }
  / a:(Attacked / TheAttacker) Then d:Plain &{ return a.isMe !== d.isMe; } { return fight(a, d); }
  / d:(Defended / TheDefender) Then a:Plain &{ return a.isMe !== d.isMe; } { return fight(a, d); }
  / d:Plain Then a:(Attacked / TheAttacker) &{ return a.isMe !== d.isMe; } { return fight(a, d); }
  / a:Plain Then d:(Defended / TheDefender) &{ return a.isMe !== d.isMe; } { return fight(a, d); }
  / a:Numbers AsAttacker Then d:Numbers AsDefender { return fight(a, d); }
  / d:Numbers AsDefender Then a:Numbers AsAttacker { return fight(a, d); }
  / "a" Is? a:Numbers Then "d" Is? d:Numbers { return fight(a, d); }
  / "d" Is? d:Numbers Then "a" Is? a:Numbers { return fight(a, d); }
  / Should? Someone? Attacks Someone? (With / Is)? a:Numbers Versus Whose? d:Numbers { return fight(a, d); }
  / Should? Someone? Attacks Whose? d:Numbers "defenders"? With Whose? a:Numbers { return fight(a, d); }
  / Someone? Defends With d:Numbers Versus Whose? a:Numbers { return fight(a, d); }
  / Someone? Defends Versus Whose? a:Numbers With Whose? d:Numbers { return fight(a, d); }
  / IsArmies ("can" / "will") Whose? a:Numbers Takes Whose? d:Numbers "defenders"? { return fight(a, d); }
  / IsArmies Me "have" a:Numbers "and" ("want to" / "need to")? Takes d:Numbers "in a row"? { return fight(a, d); }
  / IsArmies "can" Whose? d:Numbers Holds Whose? a:Numbers { return fight(a, d); }
  / (Whose / Someone Has)? a:Numbers Attacks "into"? Whose? d:Numbers { return fight(a, d); }
  / a:Numbers Newline? Versus Newline? d:Numbers { return fight(a, d); }

// A clause that says which side it is about.
Attack
  = Bullet? Whose? Attacker @Side
  / Attacked
  / Name ("attacks" / "attacked") (With / IsRoll) @Numbers
Defense
  = Bullet? Whose? Defender @Side
  / Defended
  / Name ("defends" / "defended") (With / IsRoll) @Numbers
Side
  = IsRoll armies:Held Pause? "and"? Has? n:Numbers { return { ...n, armies }; }
  / Has? Is? @Numbers

Attacked = isMe:Someone? Attacks Someone? (With / "and" Rolled) n:Numbers { return { ...n, isMe: !!isMe }; }
Defended = isMe:Someone? Defends (With / "and" Rolled) n:Numbers { return { ...n, isMe: !!isMe }; }
TheAttacker = "the"? "attacker" Has n:Numbers { return { ...n, isMe: false }; }
TheDefender = "the"? "defender" Has n:Numbers { return { ...n, isMe: false }; }
// A clause that names no side. Only "I" and somebody else are surely two players.
Plain    = isMe:Someone Has n:Numbers { return { ...n, isMe }; }

Attacker = "the"? AttackWord "."? Counting?
Defender = "the"? DefenseWord "."? Counting?
Counting = IsRoll ("dice" / "die" / "roll") / IsArmies Army
AttackWord
  = "attacking player" / "attacker" / "attackers" / "attacking" / "attack" / "att" / "atk" / "offense"
  / "offence" / "offender" / "off" / "invader" / "aggressor"
DefenseWord
  = "defending player" / "defender" / "defenders" / "defending" / "defense" / "defence" / "defend"
  / "defendant" / "def"
// Side labels that follow the numbers.
AsAttacker
  = "(" Attacker ")" / ("for" / "on") Attacker / IsArmies "attackers"
  / IsDice (AttackWord / "red") DiceWord / !"attackers" AttackWord
AsDefender
  = "(" Defender ")" / ("for" / "on") Defender / IsArmies "defenders"
  / IsDice (DefenseWord / "white") DiceWord / !"defenders" DefenseWord

Someone = Me { return true; } / Other { return false; }
Me      = "i am" / "i was" / "im" / "i" / "me" / "we"
Other   = ("he" / "she" / "they" / "my"? Relation) ("is" / "was")? / "hes" / "shes" / "him" / "her" / "them"
Relation
  = "friend" / "opponent" / "brother" / "sister" / "dad" / "mom" / "mum" / "wife" / "husband" / "son"
  / "daughter"
Name    = ("player" / "p") Digit / Word
Whose   = "my" / "his" / "her" / "their"
Should  = IsArmies "should"

Attacks = "attacks" / "attacked" / "attacking" / "attack" / "invades" / "invading"
Defends = "defends" / "defended" / "defending" / "defend"
Takes   = "beat" / "get through" / "go through" / "take" / "capture" / "conquer"
Holds   = "hold against" / "hold off" / "survive against" / "defend against"
Has     = Rolled / "has got" / "has" / "have" / "had" / With
Rolled  = !IsArmies ("rolled" / "rolls" / "roll" / "roles" / "threw" / "throws" / "throw" / "got" / "gets" / "get" / "shows")
// "With 3" may be dice, armies or a face, unless a word says which.
With    = "with" !(Small !(Gap? Face / DiceWord / Army / ":" / "s" / "d"))
Versus  = ("vs" / "vrs" / "v / s" / "v") "."? / "versus" / "verses" / "against" / "🆚" / "x" / "into"
  / "on" &Digit / !IsRoll ("on" / "beating") / IsRoute "through"
Then    = (Pause / "/" / "|" / Dash)* ("and then" / "and" / "while" / "but" / Versus)?
Is      = (":" / "=" / "- >" / Dash / "-" !Digit) Newline? / Newline

Limit
  = Pause? ("and" / "but" / "if")? "("? ("ill" / "i")? "want to"? ("stop" / "stopping" / "stops" / "retreat" / "pull out" / "quit")
    ("at" / ("when" / "if" / "once") ("im" / "i am")? "down to") @Count Army? "left"? ")"?
  / Pause? ("until" / "till") ("im" / "i am") "down to" @Count Army?
  / Pause? ("until" / "till" / ("stop" / "stopping") "when") "i have" @Count Army? "left"

// ---- A side's numbers, read as the kind that is being tried

// These match no text. A choice that starts with one applies only to that kind of reading.
IsRoll   = &{ return options.startRule === 'ReadRoll' || options.startRule === 'ReadHalf'; }
IsDice   = &{ return options.startRule === 'ReadDice'; }
IsRoute  = &{ return options.startRule === 'ReadRoute'; }
IsArmies = IsRoute / &{ return options.startRule === 'ReadBattle'; }

Numbers
  = IsRoll announced:Announced? values:Faces armies:("(" @Count Army ")")? { return { values, announced, armies }; }
  / IsDice count:DiceCount { return { values: [count] }; }
  / IsRoute values:Armies|2.., Onward| { return { values, isInOrder: true }; }
  / IsRoute values:("[" @Counts "]" / Counts) { return { values }; }
  / IsArmies count:Armies { return { values: [count], isInOrder: text().includes('arm') }; }

Counts    = Count|2.., Gap?|
Announced = @Small DiceWord (":" / ",")? &Faces / "(" @Small DiceWord ")" ":"? / @Small ":" &Faces
Held      = "(" @Count Army ")" / "has" @Count Army
DiceCount = @Small (DiceWord / "d 6")? / ("a single" / "a") "die" { return 1; }
DiceWord  = "dice" / "die" / "dices"
Armies    = @Count Army / !ThreePacked @Count
Army      = "armies" / "army" / "troops" / "troop" / "men" / "guys" / "guy" / "units" / "unit" / "soldiers" / "soldier"
Onward    = ","? ("and then" / "then" / "followed by" / Arrow) Versus?
Arrow     = "- >" / "→" / ">"

// ---- Dice

Faces
  = "🎲"? @(Bracketed / Listed)
Bracketed
  = "(" @Listed ")" / "[" @Listed "]" !"[" / "{" @Listed "}" / '"' @Listed '"' / ("[" @Digit "]")|2..|
Listed
  = Packed
  / Dotted
  / !(Digit Gap? Digit) !NotAFace items:Dice|1.., Gap / !"a" / &("a" Face "and a")| { return items.flat(); }
  / first:Digit|2.., Gap? !(Digit "s")| rest:(Gap @Dice)* { return [...first, ...rest.flat()]; }
Dice
  = count:Small face:Plural { return repeat(count, face); }
  / count:Several face:(Plural / Face) { return repeat(count, face); }
  / "snake eyes" { return [1, 1]; }
  / "boxcars" { return [6, 6]; }
  / "one" face:Digit { return [face]; }
  / ("a" / "an") face:Face !Digit { return [face]; }
  // "One six" may be one die or two, and "two 6" may be two sixes.
  / !("one" FaceWord / Digit FaceWord / FaceWord Digit) faces:(FaceWord|1..| / Face|1|) { return faces; }
Several  = ("double" / "a"? ("pair of" / "couple of")) { return 2; } / ("triple" / "treble" / "trip") { return 3; }
Plural
  = @Face "s"
  / "ones" { return 1; } / "twos" { return 2; } / "threes" { return 3; }
  / "fours" { return 4; } / "fives" { return 5; } / "sixes" { return 6; }
Face     = n:(Digit / NumberWord) &{ return n >= 1 && n <= 6; } { return n; } / Glyph
FaceWord = n:NumberWord &{ return n >= 1 && n <= 6; } { return n; }
Glyph    = glyph:[⚀-⚅] _ { return glyph.charCodeAt(0) - '⚀'.charCodeAt(0) + 1; }
NotAFace = [07-9] _
Gap      = ", and" / "," / "-" / "/" / ";" / "+" / "&" / "and" / Dash

// Two digits are dice only when written highest first, so that "15 vs 12" is a battle.
Packed
  = digits:[1-6]|3| _ { return digits.map(Number); }
  / high:[2-6] low:[1-6] _ &{ return high >= low; } { return [high, low].map(Number); }
// Three die faces written highest first, such as "652", are not armies unless a word says so.
ThreePacked = a:[2-6] b:[1-6] c:[1-6] _ &{ return a >= b && b >= c; }
Dotted      = digits:[1-6]|3, [.]| _ { return digits.map(Number); }
DottedPair  = digits:[1-6]|2, [.]| _ { return digits.map(Number); }

// The red dice attack.
Colors
  = a:Red Then d:White { return fight(a, d); }
  / d:White Then a:Red { return fight(a, d); }
Red   = ("red" / "reds") "dice"? Rolled? Is? @Numbers
White = ("white" / "whites" / "blue") "dice"? Rolled? Is? @Numbers

// Where only the attacker may roll three, three dice say who attacked.
ThreeDice
  = one:Thrown Then other:Thrown &{
      const counts = [one, other].map(({ values }) => values.length);
      return one.isMe !== other.isMe && Math.max(...counts) === 3 && Math.min(...counts) < 3;
    } &{ return options.mostDice.defender < 3; } {
      return one.values.length === 3 ? fight(one, other) : fight(other, one);
    }
Thrown = isMe:(Someone / "my" { return true; } / Whose { return false; }) Has? Is? n:Numbers { return { ...n, isMe }; }

// With no word between the sides, their separator must differ from the one between a side's dice.
UnlabeledRoll = sides:TwoLists { return fight({ values: sides[0] }, { values: sides[1] }); }
TwoLists
  = @Bracketed ("and" / Divider / ",")? @Bracketed
  / @(Dotted / DottedPair) (Versus / Divider)? @DottedPair
  / @Packed (Divider / "," / "-")? @Packed
  // Armies seldom pass 40, so these may be dice in any order.
  / @a:TwoDigits Versus @d:TwoDigits &{ return Math.max(a[0], d[0]) >= 4; }
  / @Commas (Divider / "-")? @Commas
  / @Dashes (Divider / ",")? @Dashes
  / @Slashes (!"/" Divider / ",")? @Slashes
  / @Spaced (Divider / "," / "-") @Spaced
  / @a:Faces Newline @Faces &{ return a.length > 1; }
  / a:(Commas / Dashes / Spaced / Packed) Divider d:Digit { return [a, [d]]; }
  / &{ return options.mostDice.defender < 3; } faces:FiveDice { return [faces.slice(0, 3), faces.slice(3)]; }
TwoDigits = digits:[1-6]|2| _ { return digits.map(Number); }
Commas   = Digit|2..4, ","|
Dashes   = Digit|2..4, "-"|
Slashes  = Digit|2..4, "/"|
Spaced   = Digit|2..4|
FiveDice = Face|5| / digits:[1-6]|5| _ { return digits.map(Number); }
Divider  = Newline / "|" / "/" / ";" / ":" / "- >" / "to" / Dash

UnlabeledBattle
  = a:Armies (Divider / "-") d:Armies &{ return a > 6; } { return fight({ values: [a] }, { values: [d] }); }

UnlabeledRoute
  = a:Armies Arrow values:Armies|2.., Arrow| { return fight({ values: [a] }, { values, isInOrder: true }); }

SameDice = count:Small DiceWord "each" { return fight({ values: [count] }, { values: [count] }); }

// A roll whose other side is still being typed.
Half
  = Attacker n:Side (Then Word)? Then { return { side: 'attacker', faces: n.values }; }
  / Defender n:Side (Then Word)? Then { return { side: 'defender', faces: n.values }; }
  / faces:Faces Versus { return { side: 'attacker', faces }; }
  / faces:Digit|3, Gap?| { return { side: 'attacker', faces }; }
  / Count Versus { return { side: 'attacker', faces: [] }; }

// ---- Reinforcements

Holdings
  = (AskArmies ("with" / "for" / "if" / "when" / Pause)?)?
    IHold? held:Land traded:(And Trading? @Traded)? (Pause? AskArmies)? { return { ...held, ...traded }; }
  / ("what do" / "what are") @Land Worth
Land
  = continents:Continents And territories:Further {
      return { territories: territories + options.territoriesIn(continents), continents };
    }
  / continents:Continents territories:(And @Territories InAll / "with" @Territories InAll?) { return { territories, continents }; }
  / territories:Territories InAll? Pause? "and"? "no continents" { return { territories }; }
  / territories:Territories InAll? continents:((","? ("including" / "with") / And)? IHold? @Continents)? {
      return continents ? { territories, continents } : { territories };
    }
Territories = @Count Territory
Further     = @Count ("more" / "other") Territory / "another" @Territories
Territory   = "territories" / "territorys" / "territory" / "countries" / "countrys" / "country"
            / "lands" / "regions" / "provinces"
InAll       = "in all" / "in total" / "total" / "altogether"
Continents  = names:(("all of" / "the whole of")? @Continent)|1.., And?| { return [...new Set(names)]; }
IHold       = "i have got" / "ive got" / "i have" / "i hold" / "i own" / "i control" / "i got" / "holding"
Trading     = ("im" / "i am" / "i")? ("trading" / "trade" / "cashing" / "turning") "in"?
Traded      = set:NthSet { return { set }; } / "a set of" cards:Cards { return { cards }; }
And         = ", and" / "," / "and" / "&"
AskArmies
  = "how many" (Army / "reinforcements")? ("do i get" / "do you get" / "would i get")?
  / "what do i get" / "reinforcements" / "armies" / "troops"

// ---- Cards

Set
  = (AskWorth / Trading)? set:NthSet Worth? (Pause? AskValue)? { return { set }; }
  / AskWorth? "a set of" cards:Cards Worth? { return { cards }; }
  / ("what are" / "how much are" / AskWorth) cards:Cards Worth? &{ return cards.length === 3; } { return { cards }; }
  / AskWorth? "the"? "next set" Worth? { return { isNextSet: true }; }
  / ("which" / "what") "set are we on" { return { isNextSet: true }; }
  / AskWorth? "the"? "next"? "set after the" nth:Nth ("one" / "set")? Worth? { return { set: nth + 1 }; }
  / traded:Count ("sets" / "set") ("have been" / "has been" / "were")? ("traded" / "turned in" / "cashed in")
    "so far"? Pause? AskNext { return { set: traded + 1 }; }
  / "the"? ("last" / "previous") "set" ("was worth" / "was" / "gave") last:Count Army? Pause? AskNext
    &{ return options.setWorth(last); } { return { set: options.setWorth(last) + 1 }; }
NthSet   = "the"? @Nth ("card set" / "set of cards" / "set" / "trade") / "set" ("number" / "#") @Count
AskWorth = "what is" / "what does" / "whats" / "how much is" / "how much for" / "value of" / AskArmies ("for" / "is")
Worth    = "is"? "worth" / "value" / "give"
AskValue = "how much" / "whats it worth" / "what is it worth" / AskArmies
AskNext  = AskWorth? "the"? "next" ("set" / "one")? Worth?

Hand
  = ("is" / "are" / "do" / "does") @Cards (("make" / "count as")? ASet / "count")
  / "can i" ("trade" / "cash" / "turn") "in"? @Cards
  / IHold? @Cards Pause? (("is that" / "is this" / "is it") ASet / "can i" ("trade" / "cash in") / ASet)
  / (IHold / "my cards are")? cards:Cards &{ return cards.length === 3; } { return cards; }
ASet  = "a"? "valid"? "set"
Cards = lists:SomeCards|1.., (And / "+")?| { return lists.flat(); }
// At most four of a kind: "five infantry" more likely means pieces than cards.
SomeCards
  = count:(Small / ("four" / "4") { return 4; } / ("a" / "an")? { return 1; }) card:Card
    ("cards" / "card")? { return repeat(count, card); }
Card
  = ("infantry" / "soldiers" / "soldier" / "inf") { return 'infantry'; }
  / ("cavalry" / "calvary" / "horses" / "horse" / "cav") { return 'cavalry'; }
  / ("artillery" / "cannons" / "cannon") { return 'artillery'; }
  / ("wilds" / "wild" / "wildcard" / "jokers" / "joker") { return 'wild'; }

// ---- Dice for a number of armies

AttackDice
  = AskDice (Whoever ("attack with" / "roll to attack" / "attack") / Whoever? "attacking" / "to attack") Holding @Count Army?
  / "how many"? AttackWord DiceWord Whoever? Using? Holding @Count Army?
  / AskDice ("can" / "does" / "for")? Attacker Using? Holding @Count Army?
DefenseDice
  = AskDice (Whoever ("defend with" / "roll to defend" / "defend") / Whoever? "defending" / "to defend") Holding @Count Army?
  / "how many"? DefenseWord DiceWord Whoever? Using? Holding @Count Army?
  / AskDice ("can" / "does" / "for")? Defender Using? Holding @Count Army?
EitherDice = AskDice Whoever? Using? Holding @Count Army?
AskDice    = "how many"? DiceWord
Whoever    = ("can" / "do" / "may") ("i" / "you")
Using      = "roll" / "get" / "use" / "throw"
Holding    = ("with" / "for" / "from" / "if i have" / "when i have")?

// ---- Players, the map and armies needed

Where
  = "where is" @Place
  / ("what" / "which") "continent" ("is" / "does") @Place ("in" / "on" / "part of" / "belong to")?
  / "is" @Place ("in" / "part of") Continent ("or" Continent)?

Players
  = AskStart @(("for" / "with" / "in") @(Playing / Count) / Pause? @Playing)
  / "how many" Army ("for" / "with") @Playing
  / @Playing Pause? (AskStart / "how many" Army)
Playing
  = "a"? @Count "-"? ("players" / "player" / "people") "game"?
  / ("there are" / "the")? @Count "of us"
AskStart
  = "how many"? "starting" Army "each"?
  / "how many" Army? (("do we" / "do you" / "does each player") "each"? "start with" / "to start" "with"? / "each")

Border
  = ("does" / "is") @Place Touches @Place
  / ("are" / "do")? @Place "and" @Place Touch?
  / "can" @Place "attack" @Place
  / "can" ("i" / "you") "attack" to:Place "from" from:Place { return [from, to]; }
  / ("what borders" / "what is next to" / "whats next to" / "neighbors of") place:Place { return [place]; }
  / "what does" place:Place Touches { return [place]; }
Touches = "border" / "touch" / "next to" / "adjacent to" / "connected to" / "connect to" / "share a border with"
Touch
  = "neighbors" / "neighbours" / "adjacent" / "connected" / "next to each other" / "touch" / "connect"
  / "share a border" / "border each other"

Needed
  = ("how many" Army? ("do i need" / "do you need" / "are needed" / "needed") / Army "needed")
    ("to" Takes / "against") @(@Count (Army / "defenders")?)|1.., Onward / And|

// ---- Words and numbers

Place     = "the"? name:KnownName &{ return options.isTerritory(name); } { return name; }
Continent = name:KnownName &{ return !options.isTerritory(name); } { return name; }
KnownName = words:(Name3 / Name2 / Name1) { return options.placeNamed(words); }
Name3     = @words:$Word|3, "-"?| &{ return options.placeNamed(words); }
Name2     = @words:$Word|2, "-"?| &{ return options.placeNamed(words); }
Name1     = @words:$Word &{ return options.placeNamed(words); }

Count
  = n:$([0-9]+ ([.] [0-9]|1..3|)?) _ "k" { return Math.round(1000 * Number(n)); }
  / n:$([1-9] [0-9]? ([,.] [0-9]|3| / _ [0] [0-9]|2|)) _ { return Number(n.replace(/\D/, '')); }
  / n:$([1-9] [0-9]|..8|) _ { return Number(n); }
  / "a dozen" { return 12; }
  / times:(Ones / "a" { return 1; }) "hundred" rest:("and"? @Below100)? { return 100 * times + rest; }
  / Below100
Below100 = tens:Tens "-"? ones:Ones { return tens + ones; } / NumberWord
Tens     = @n:NumberWord &{ return n >= 20; }
Ones     = @n:NumberWord &{ return n < 10; }
Small    = @n:(Digit / NumberWord) &{ return n >= 1 && n <= 3; }
Nth
  = @Count ("st" / "nd" / "rd" / "th")
  / word:Word &{ return options.ordinalNamed(word); } { return options.ordinalNamed(word); }

NumberWord = word:Word &{ return options.numberNamed(word); } { return options.numberNamed(word); }
Digit      = digit:[0-9] _ { return Number(digit); }
Word       = @$[a-z]+ _
Pause      = ("," / "." / ":" / ";" / "?" / "!" / Dash / Newline)+
Bullet     = "-" / Dash / ">" / "*"
Dash       = "–"
Newline    = "¶"
_          = [ ]

// ---- All other text: the pieces to pick out of it, for readings that the reader must confirm

ReadPieces = Piece*
Piece
  = territories:Further { return { further: territories }; }
  / territories:Territories { return { territories }; }
  / set:NthSet { return { set }; }
  / players:Playing { return { players }; }
  / name:(KnownName / Misspelled) { return options.isTerritory(name) ? { place: name } : { continent: name }; }
  / cards:SomeCards { return { cards }; }
  / dice:Count (AttackWord / DefenseWord / "red" / "white")? DiceWord { return { dice }; }
  / armies:Count Army { return { armies }; }
  / "one of each" { return { word: '' }; }
  / word:(@("turn" / "round" / "player") Count / Nth { return ''; }) { return { word }; }
  / faces:Group { return { faces }; }
  / count:Count { return { count }; }
  / word:$[^ ]+ _ { return { word }; }
Group
  = Dotted
  / DottedPair
  / &ThreePacked @Packed
  / items:(!(Count (Army / DiceWord / Territory / Card) / Nth) !Thousands @(Dice / Face|1|))|1.., Gap?| { return items.flat(); }
Thousands  = [1-9] _ [0]
Misspelled = word:Word &{ return options.placeLike(word); } { return options.placeLike(word); }
