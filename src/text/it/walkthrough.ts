import {
  and,
  armies,
  dice,
  diceInWords,
  inWords,
  ROLES,
  OF_ROLES,
  withArticle,
} from './wording.js';
import { capitalize } from '../formats.js';
import { loserOf, type Pair } from '../../rules/pair.js';
import type { ResolvedRoll } from '../../rules/roll.js';
import { bySide, SIDES, type BySide } from '../../rules/side.js';
import { type Variant, VARIANTS } from '../../rules/variant.js';
import type { Frame, Step } from '../../tutor/frame.js';
import { expertText } from './expert.js';
import { moveInRule, facesRolled, modification, reasonFor } from './verdict.js';
import { diceAllowed } from '../../rules/armies.js';

/** "Di" before a player's name, or joined to a role's article. */
function ofPlayer(name: string): string {
  if (name === ROLES.attacker) return OF_ROLES.attacker;
  return name === ROLES.defender ? OF_ROLES.defender : `di ${name}`;
}

export const walkthroughText = {
  heading: 'Passo per passo',
  previous: 'Passo precedente',
  next: 'Passo successivo',
  play: 'Avvia',
  pause: 'Pausa',
  replay: 'Rivedi',
  close: 'Chiudi',
  lead: (step: Step | null) => (step === null ? 'Verdetto' : `Passo ${step}`),
  /** It has the room of six letters. */
  onBar: (step: Step) => String(step),
  jumpTo: (step: Step, title: string, skipped: boolean) =>
    `Vai al passo ${step}: ${title}${skipped ? ', saltato' : ''}`,
};

export function stepTitles({ tiesGoTo }: Variant): Readonly<Record<Step, string>> {
  return {
    1: 'Dichiarate i dadi',
    2: 'Lanciate insieme',
    3: 'Confrontate i dadi più alti',
    4:
      tiesGoTo === 'attacker'
        ? 'L’attaccante vince il confronto, o lo pareggia'
        : 'L’attaccante vince il confronto',
    5:
      tiesGoTo === 'defender'
        ? 'Il difensore vince il confronto, o lo pareggia'
        : 'Il difensore vince il confronto',
    6: 'Risolvete il confronto successivo',
  };
}

export function captionOf(frame: Frame, roll: ResolvedRoll, names: BySide<string>): string {
  const { attacker, defender } = roll.faces;
  switch (frame.kind) {
    case 'announce':
      return `${capitalize(names.attacker)} dichiara ${dice(attacker.length)} e ${names.defender} ne dichiara ${defender.length}. ${mostDiceCaption(roll)}`;
    case 'roll':
      return `Lanciano insieme: ${facesRolled(bySide((side) => frame.picture.dice[side].map((die) => die.face ?? '')))}.`;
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
    ? `Con ${armies(held)} l’attaccante può lanciare ${diceInWords(allowed)}.`
    : `Chi attacca può lanciarne fino a ${inWords(mostDice.attacker)}, chi difende fino a ${inWords(mostDice.defender)}.`;
}

function modifyCaption(roll: ResolvedRoll): string {
  const changed = roll.dice.defender.filter((die) => die.value !== die.face);
  return changed.length > 0
    ? `Prima si modifica la difesa: ${and(changed.map((die) => modification(die.face, die.value)))}.`
    : 'Un dado modificato resta tra 1 e 6, quindi stavolta non cambia nulla.';
}

function compareCaption({ attacker, defender }: Pair, rank: number, sorted: boolean): string {
  const meeting = `${attacker.value} contro ${defender.value}`;
  if (rank > 0) return `Tocca ai più alti tra i dadi rimasti: ${meeting}.`;
  return sorted
    ? `Si ordinano i dadi. Il più alto sfida il più alto: ${meeting}.`
    : `Si confrontano i due dadi: ${meeting}.`;
}

function settleCaption(pair: Pair, names: BySide<string>): string {
  const loser = loserOf(pair);
  const cause = pair.tie
    ? `${pair.attacker.value} a ${pair.defender.value}. In caso di pareggio vince ${ROLES[pair.winner]}`
    : `${capitalize(withArticle(pair[pair.winner].value))} ${ofPlayer(names[pair.winner])} batte ${withArticle(pair[loser].value)}`;
  return `${cause}, quindi ${names[loser]} perde un’armata.`;
}

function skipCaption(pair: Pair, names: BySide<string>): string {
  const loser = loserOf(pair);
  const other = withArticle(pair[pair.winner].value);
  const why = pair.tie ? `con ${other} pareggia soltanto` : `${other} è più alto`;
  return `Vince ${withArticle(pair[loser].value)} ${ofPlayer(names[loser])}? No: ${why}.`;
}

function noNextPairCaption(roll: ResolvedRoll, names: BySide<string>): string {
  const [short, alsoShort] = SIDES.filter((side) => roll.faces[side].length === 1);
  const who = short && !alsoShort ? names[short] : 'ciascuno';
  return `${capitalize(who)} ha lanciato un solo dado, quindi non c’è un secondo confronto.`;
}

/** What the roll leaves on the territories, or `null` when no armies were counted. */
export function aftermathOf({ armiesLeft, moveIn, faces }: ResolvedRoll): string | null {
  if (moveIn) return `Il territorio è conquistato. ${moveInRule(moveIn.least, moveIn.most)}`;
  if (armiesLeft.defender === 0) {
    return `Il territorio è conquistato. L’attaccante deve occuparlo con almeno ${armies(faces.attacker.length)} e lasciarne 1 indietro.`;
  }
  const counts = SIDES.flatMap((side) => {
    const left = armiesLeft[side];
    return left === null ? [] : [`${capitalize(ROLES[side])} resta con ${armies(left)}.`];
  });
  if (counts.length === 0) return null;
  const isOver = armiesLeft.attacker === 1;
  return [
    ...counts,
    ...(isOver ? ['Un’armata sola non può attaccare, quindi l’attacco finisce.'] : []),
  ].join(' ');
}
