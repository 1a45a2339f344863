import { and, armies, dice, diceInWords, inWords, ROLES } from './wording.js';
import { capitalize } from '../formats.js';
import { loserOf, type Pair } from '../../rules/pair.js';
import type { ResolvedRoll } from '../../rules/roll.js';
import { bySide, SIDES, type BySide } from '../../rules/side.js';
import { type Variant, VARIANTS } from '../../rules/variant.js';
import type { Frame, Step } from '../../tutor/frame.js';
import { expertText } from './expert.js';
import { moveInRule, facesRolled, modification, reasonFor } from './verdict.js';
import { diceAllowed } from '../../rules/armies.js';

export const walkthroughText = {
  heading: 'Step by step',
  previous: 'Previous step',
  next: 'Next step',
  play: 'Play',
  pause: 'Pause',
  replay: 'Replay',
  close: 'Close',
  lead: (step: Step | null) => (step === null ? 'Verdict' : `Step ${step}`),
  /** It has the room of six letters. */
  onBar: (step: Step) => `Step ${step}`,
  jumpTo: (step: Step, title: string, skipped: boolean) =>
    `Go to step ${step}: ${title}${skipped ? ', skipped' : ''}`,
};

export function stepTitles({ tiesGoTo }: Variant): Readonly<Record<Step, string>> {
  return {
    1: 'Announce the dice',
    2: 'Roll together',
    3: 'Compare the highest dice',
    4:
      tiesGoTo === 'attacker'
        ? 'The attacker wins the pair, or ties it'
        : 'The attacker wins the pair',
    5:
      tiesGoTo === 'defender'
        ? 'The defender wins the pair, or ties it'
        : 'The defender wins the pair',
    6: 'Settle the next pair',
  };
}

export function captionOf(frame: Frame, roll: ResolvedRoll, names: BySide<string>): string {
  const { attacker, defender } = roll.faces;
  switch (frame.kind) {
    case 'announce':
      return `${capitalize(names.attacker)} announces ${dice(attacker.length)}, and ${names.defender} announces ${defender.length}. ${mostDiceCaption(roll)}`;
    case 'roll':
      return `They roll together: ${facesRolled(bySide((side) => frame.picture.dice[side].map((die) => die.face ?? '')))}.`;
    case 'change':
      return expertText.change(frame.change);
    case 'modify':
      return modifyCaption(roll);
    case 'compare':
      return compareCaption(frame.pair, frame.rank, attacker.length + defender.length > 2);
    case 'settle':
      return settleCaption(frame.pair, names);
    case 'skip':
      return skipCaption(frame.pair, names);
    case 'no-next-pair':
      return noNextPairCaption(roll, names);
    case 'verdict':
      return reasonFor(roll);
  }
}

function mostDiceCaption({ armies: { attacker: held }, variant }: ResolvedRoll): string {
  const { mostDice } = VARIANTS[variant];
  const allowed = diceAllowed('attacker', held ?? Infinity, VARIANTS[variant]);
  return held !== null && allowed < mostDice.attacker
    ? `With ${armies(held)}, the attacker can roll ${diceInWords(allowed)}.`
    : `An attacker can roll up to ${inWords(mostDice.attacker)}, and a defender up to ${inWords(mostDice.defender)}.`;
}

function modifyCaption(roll: ResolvedRoll): string {
  const changed = roll.dice.defender.filter((die) => die.value !== die.face);
  return changed.length > 0
    ? `First the defense is modified: ${and(changed.map((die) => modification(die.face, die.value)))}.`
    : 'A modified die stays within 1 to 6, so nothing changes this time.';
}

function compareCaption({ attacker, defender }: Pair, rank: number, sorted: boolean): string {
  const meeting = `${attacker.value} against ${defender.value}`;
  if (rank > 0) return `The next highest dice meet: ${meeting}.`;
  return sorted
    ? `Sort the dice. Highest meets highest: ${meeting}.`
    : `The two dice meet: ${meeting}.`;
}

function settleCaption(pair: Pair, names: BySide<string>): string {
  const loser = loserOf(pair);
  const cause = pair.tie
    ? `${pair.attacker.value} ties ${pair.defender.value}. A tie goes to ${ROLES[pair.winner]}`
    : `${capitalize(names[pair.winner])}’s ${pair[pair.winner].value} beats ${pair[loser].value}`;
  return `${cause}, so ${names[loser]} loses an army.`;
}

function skipCaption(pair: Pair, names: BySide<string>): string {
  const loser = loserOf(pair);
  const relation = pair.tie ? 'only ties' : 'is lower than';
  return `Does ${names[loser]}’s ${pair[loser].value} win? No: it ${relation} the ${pair[pair.winner].value}.`;
}

function noNextPairCaption(roll: ResolvedRoll, names: BySide<string>): string {
  const [short, alsoShort] = SIDES.filter((side) => roll.faces[side].length === 1);
  const who = short && !alsoShort ? names[short] : 'each side';
  return `${capitalize(who)} rolled one die, so there is no second pair.`;
}

/** What the roll leaves on the territories, or `null` when no armies were counted. */
export function aftermathOf({ armiesLeft, moveIn, faces }: ResolvedRoll): string | null {
  if (moveIn) return `The territory is captured. ${moveInRule(moveIn.least, moveIn.most)}`;
  if (armiesLeft.defender === 0) {
    return `The territory is captured. The attacker must move in at least ${armies(faces.attacker.length)}, and leave 1 behind.`;
  }
  const counts = SIDES.flatMap((side) => {
    const left = armiesLeft[side];
    return left === null ? [] : [`${capitalize(ROLES[side])} has ${armies(left)} left.`];
  });
  if (counts.length === 0) return null;
  const isOver = armiesLeft.attacker === 1;
  return [...counts, ...(isOver ? ['One army cannot attack, so the attack ends.'] : [])].join(' ');
}
