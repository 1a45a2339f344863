import { ROLES, and, capitalized, dice } from '../rulebook/wording.js';
import { loserOf, type Pair } from '../rules/pair.js';
import type { ResolvedRoll } from '../rules/roll.js';
import { SIDES, type BySide } from '../rules/side.js';
import type { Variant } from '../rules/variant.js';
import type { Frame, Step } from '../tutor/frame.js';
import { modification, reasonFor } from './verdict.js';

export const walkthroughText = {
  heading: 'Step by step',
  previous: 'Previous step',
  next: 'Next step',
  play: 'Play',
  pause: 'Pause',
  replay: 'Replay',
  skipped: 'skipped',
  lead: (step: Step | null) => (step === null ? 'Why.' : `Step ${step}.`),
  jumpTo: (step: Step, title: string, skipped: boolean) =>
    `Go to step ${step}: ${title}${skipped ? ', skipped' : ''}`,
};

export function stepTitles({ tiesGoTo }: Variant): Readonly<Record<Step, string>> {
  return {
    1: 'Announce the dice',
    2: 'Roll together',
    3: 'Compare the highest dice',
    4: tiesGoTo === 'attacker' ? 'Attack wins the pair, or ties it' : 'Attack wins the pair',
    5: tiesGoTo === 'defender' ? 'Defense wins the pair, or ties it' : 'Defense wins the pair',
    6: 'Settle the next pair',
  };
}

export function captionOf(frame: Frame, roll: ResolvedRoll, names: BySide<string>): string {
  const { attacker, defender } = roll.faces;
  switch (frame.kind) {
    case 'announce':
      return `${capitalized(names.attacker)} announces ${dice(attacker.length)}, and ${names.defender} announces ${defender.length}.`;
    case 'roll':
      return `They roll together. ${capitalized(names.attacker)} gets ${attacker.join(', ')} and ${names.defender} gets ${defender.join(', ')}.`;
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

function modifyCaption(roll: ResolvedRoll): string {
  const changed = roll.dice.defender.filter((die) => die.value !== die.face);
  return changed.length > 0
    ? `The defense is modified before the dice are sorted: ${and(changed.map((die) => modification(die.face, die.value)))}.`
    : 'A modified die stays within 1 to 6, so nothing changes this time.';
}

function compareCaption({ attacker, defender }: Pair, rank: number, sorted: boolean): string {
  const meeting = `${attacker.value} against ${defender.value}`;
  if (rank > 0) return `Both sides have another die. The next highest meet: ${meeting}.`;
  return sorted
    ? `Sort the dice. Highest meets highest: ${meeting}.`
    : `The two dice meet: ${meeting}.`;
}

function settleCaption(pair: Pair, names: BySide<string>): string {
  const loser = loserOf(pair);
  const cause = pair.tie
    ? `${pair.attacker.value} ties ${pair.defender.value}. A tie goes to ${ROLES[pair.winner]}`
    : `${capitalized(names[pair.winner])}’s ${pair[pair.winner].value} beats ${pair[loser].value}`;
  return `${cause}, so ${names[loser]} loses an army.`;
}

function skipCaption(pair: Pair, names: BySide<string>): string {
  const loser = loserOf(pair);
  const relation = pair.tie ? 'only ties' : 'is lower than';
  return `Skipped: ${names[loser]}’s ${pair[loser].value} ${relation} the ${pair[pair.winner].value}, so it does not win the pair.`;
}

function noNextPairCaption(roll: ResolvedRoll, names: BySide<string>): string {
  const [short, alsoShort] = SIDES.filter((side) => roll.faces[side].length === 1);
  const who = short && !alsoShort ? names[short] : 'each side';
  return `Skipped: ${who} rolled only one die, so there is no second pair.`;
}
