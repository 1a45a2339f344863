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
  heading: 'Schritt für Schritt',
  previous: 'Voriger Schritt',
  next: 'Nächster Schritt',
  play: 'Abspielen',
  pause: 'Pause',
  replay: 'Noch mal',
  close: 'Schließen',
  lead: (step: Step | null) => (step === null ? 'Ergebnis' : `Schritt ${step}`),
  /** It has the room of six letters. */
  onBar: (step: Step) => String(step),
  jumpTo: (step: Step, title: string, skipped: boolean) =>
    `Zu Schritt ${step}: ${title}${skipped ? ', übersprungen' : ''}`,
};

export function stepTitles({ tiesGoTo }: Variant): Readonly<Record<Step, string>> {
  return {
    1: 'Würfel ansagen',
    2: 'Gleichzeitig würfeln',
    3: 'Die höchsten Würfel vergleichen',
    4:
      tiesGoTo === 'attacker'
        ? 'Der Angreifer liegt höher oder gleichauf'
        : 'Der Angreifer liegt höher',
    5:
      tiesGoTo === 'defender'
        ? 'Der Verteidiger liegt höher oder gleichauf'
        : 'Der Verteidiger liegt höher',
    6: 'Das nächste Paar werten',
  };
}

/** The names are in the nominative, so each must stand as a subject. */
export function captionOf(frame: Frame, roll: ResolvedRoll, names: BySide<string>): string {
  const { attacker, defender } = roll.faces;
  switch (frame.kind) {
    case 'announce':
      return `${capitalize(names.attacker)} sagt ${dice(attacker.length)} an, ${names.defender} ${defender.length}. ${mostDiceCaption(roll)}`;
    case 'roll':
      return `Beide würfeln gleichzeitig: ${facesRolled(bySide((side) => frame.picture.dice[side].map((die) => die.face ?? '')))}.`;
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
    ? `Mit ${armies(held)} darf der Angreifer ${diceInWords(allowed)} nehmen.`
    : `Der Angreifer darf bis zu ${inWords(mostDice.attacker)} nehmen, der Verteidiger bis zu ${inWords(mostDice.defender)}.`;
}

function modifyCaption(roll: ResolvedRoll): string {
  const changed = roll.dice.defender.filter((die) => die.value !== die.face);
  return changed.length > 0
    ? `Zuerst wird der Wurf des Verteidigers verändert: ${and(changed.map((die) => modification(die.face, die.value)))}.`
    : 'Ein veränderter Würfel bleibt im Bereich von 1 bis 6, also ändert sich diesmal nichts.';
}

function compareCaption({ attacker, defender }: Pair, rank: number, sorted: boolean): string {
  const meeting = `${attacker.value} gegen ${defender.value}`;
  if (rank > 0) return `Jetzt kommen die nächsthöchsten Würfel: ${meeting}.`;
  return sorted
    ? `Sortiert die Würfel. Der höchste trifft auf den höchsten: ${meeting}.`
    : `Die beiden Würfel treffen aufeinander: ${meeting}.`;
}

function settleCaption(pair: Pair, names: BySide<string>): string {
  const loser = loserOf(pair);
  const cause = pair.tie
    ? `${pair.attacker.value} gegen ${pair.defender.value}: Bei Gleichstand gewinnt ${ROLES[pair.winner]}`
    : `${capitalize(names[pair.winner])} gewinnt mit ${pair[pair.winner].value} gegen ${pair[loser].value}`;
  return `${cause}, also verliert ${names[loser]} eine Einheit.`;
}

function skipCaption(pair: Pair, names: BySide<string>): string {
  const loser = loserOf(pair);
  const relation = pair.tie ? 'nur gleich hoch wie' : 'niedriger als';
  return `Gewinnt ${names[loser]} mit der ${pair[loser].value}? Nein, sie ist ${relation} die ${pair[pair.winner].value}.`;
}

function noNextPairCaption(roll: ResolvedRoll, names: BySide<string>): string {
  const [short, alsoShort] = SIDES.filter((side) => roll.faces[side].length === 1);
  const who = short && !alsoShort ? names[short] : 'jede Seite';
  return `${capitalize(who)} hat nur einen Würfel geworfen, also gibt es kein zweites Paar.`;
}

/** What the roll leaves on the territories, or `null` when no armies were counted. */
export function aftermathOf({ armiesLeft, moveIn, faces }: ResolvedRoll): string | null {
  if (moveIn) return `Das Gebiet ist erobert. ${moveInRule(moveIn.least, moveIn.most)}`;
  if (armiesLeft.defender === 0) {
    return `Das Gebiet ist erobert. Der Angreifer muss mindestens ${armies(faces.attacker.length)} nachziehen und 1 zurücklassen.`;
  }
  const counts = SIDES.flatMap((side) => {
    const left = armiesLeft[side];
    return left === null ? [] : [`${capitalize(ROLES[side])} hat noch ${armies(left)}.`];
  });
  if (counts.length === 0) return null;
  const isOver = armiesLeft.attacker === 1;
  return [
    ...counts,
    ...(isOver ? ['Eine Einheit allein kann nicht angreifen, also endet der Angriff.'] : []),
  ].join(' ');
}
