/** They say nothing, and do not even part two dice. */
export const HESITATIONS =
  'um uh er erm hmm like the of just only highest top low lowest another more';

/** They say nothing that could change a verdict or a figure, whatever their ending. */
export const FILLERS = `is are r was were am be been being it its that thats this these those there theres
  here heres so if when whenever what whats wat wats who whos which how hows do does did done will would
  could shall hed shed gonna gotta wanna go goes went by about now still already yet even well also too
  up out off back over away any anything some thing stuff once always usually because since cause though
  tho whether either-way right-now so-far as-well then-what at-all at-home in-total in-all at-the-moment
  at-this-point this-turn this-round each-turn per-turn every-turn each-other no-way oh-no of-the-game

  anyway anyways anyhow ok okay k hi hiya hey hello yo sup dear folks please pls plz thanks thx ty tia
  thank-you cheers greetings lol lmao haha ugh omg wow whoa argh yay ouch damn dang oh ah aw hm yolo gg
  btw fyi idk yes yeah yep one-sec hang-on hold-on question-mark

  right correct true wrong sure really very exactly honestly basically seriously literally personally
  finally somehow apparently obviously definitely probably maybe perhaps simply surely clearly pretty quite
  super totally absolutely entirely completely fully directly immediately currently officially properly
  luckily sadly anymore altogether overall together total complete full real straight quick quickly

  question q help settle argument argue dispute agree disagree cant-agree say said tell told think thought
  claim insist reckon swear believe suppose imagine wonder know check confirm ask explain see look seem
  feel guess remind remember calculate compute figure-out work-out math maths curious confused unsure
  not-sure no-idea need-to-know need-help need-a-ruling ruling verdict answer-please typed entered

  not-armies marker knocked want wants willing cos coz down all-the-way no-rerolls no-stopping try tries plan decide hope able ready about-to happen result outcome score work resolve count make
  made form mean win won succeed success matter play fight fought combat clash attempt come came end sit
  sitting stand parked stationed spread located placed place put put-down down-on available owed due
  entitled deserve draft deploy recruit grab pick pick-up drew drawn draw add-up qualify finish
  carry-on continue cover to-win

  safe good bad best worst ever great terrible awful lucky unlucky luck big huge little tiny epic crazy
  close long late early new fresh nice cool fun funny weird stupid insane brutal nasty sad happy angry mad
  risky smart wise fine valid acceptable normal regular standard usual exact official solid dead ded doomed
  toast screwed different older younger relevant even-fight any-good locked-down

  game risk rule table board map battle war showdown side team family today tonight night evening morning
  time first-time sea water ocean across between next-door way order route path chain run line row idea bet
  shot amount piece figure symbol picture type kind hand combo combination pile discard-pile income tie
  tied mr mrs em far kind-of a-lot

  or-not or-what go-for-it the-one-who nothing-but including sec itll thats-all many again in-a-row in-one-go in-one-turn
  in-one-move in-order in-that-order in-the-way one-after-the-other one-after-another one-by-one
  back-to-back tie-go-to-the-defender ties-go-to-the-defender tie-goes-to-the-defender nothing-else`;
