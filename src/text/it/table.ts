import { armies, counted, dice, diceInWords, inWords, number, ROLES, OF_ROLES } from './wording.js';
import { capitalize } from '../formats.js';
import type { MoveIn } from '../../rules/armies.js';
import type { Outcome } from '../../rules/battle.js';
import { SIDES, type BySide, type Losses, type Side } from '../../rules/side.js';
import type { VariantId } from '../../rules/variant.js';
import { previewText } from './preview.js';
import { VARIANT_NAMES, variantText } from './variants.js';
import { verdictOf } from './verdict.js';

/** A count as it was typed, which need not be a number. */
const typedArmies = (typed: string) => `${typed} ${Number(typed) === 1 ? 'armata' : 'armate'}`;

/** A verdict as one sentence, to follow a colon. */
function verdictAfterColon(losses: Losses): string {
  if (losses.attacker > 0 && losses.defender > 0) {
    return `l’attaccante perde ${armies(losses.attacker)}, il difensore ${losses.defender}.`;
  }
  return verdictOf(losses).toLowerCase();
}

export const tableText = {
  /** What to do next, given how many dice are in and how many slots each side has. */
  prompt(filled: BySide<number>, slots: BySide<number>): string {
    const [open, alsoOpen] = SIDES.filter((side) => filled[side] < slots[side]);
    if (!open) return 'I dadi ci sono tutti. Risolvi il lancio.';
    if (filled.attacker + filled.defender === 0) return 'Inserisci il lancio con i tasti numerici.';
    if (SIDES.every((side) => filled[side] > 0)) {
      return 'Aggiungi dadi, o risolvi e vedi chi vince.';
    }
    return alsoOpen ? 'Inserisci gli altri dadi.' : `Inserisci i dadi ${OF_ROLES[open]}.`;
  },
  noDice: 'Il prossimo lancio è ancora da fare.',
  unsettled: 'Questo lancio non è ancora risolto.',
  illegal: 'Questo lancio non è ammesso.',
  cannotRoll: 'Con queste armate non si lancia.',
  twoRolls: 'Forse sono i dadi di due lanci.',
  atLimit: 'L’attaccante ha raggiunto il limite.',
  stopsAt: (typed: string) => `Si ferma a ${typedArmies(typed)}`,
  route: (onward: readonly string[]) =>
    `Poi contro ${onward.slice(0, 4).join(', ')}${onward.length > 4 ? '…' : ''}`,
  rolls: (side: Side, count: number) => `${capitalize(ROLES[side])} lancia ${dice(count)}`,

  settle: ({ attacker, defender }: BySide<number>) => `Risolvi ${attacker} contro ${defender}`,
  why: 'Perché?',
  rollForMe: 'Lancia per me',
  /** The main button, by its job. */
  main: {
    'next-roll': 'Nuovo lancio',
    captured: 'Occupa',
    repelled: 'Continua',
    stop: 'Ferma l’attacco',
    join: previewText.use,
  },
  more: 'Altro',
  done: 'Chiudi',
  cancel: 'Lascia stare',
  back: 'Torna al lancio',
  odds: 'Probabilità',
  log: 'Lanci fatti',
  disagree: 'Contesta',
};

export const noteText = {
  howTo: 'Se vuoi, conta tutte le armate su ciascun territorio: poi il conto lo teniamo noi.',
  countFirst: 'Prima indica in alto quante armate ci sono in tutto su ciascuno dei due territori.',
  howMany: ({ attacker, defender }: BySide<number>) =>
    `L’attaccante può lanciare ${diceInWords(attacker)}, il difensore ${inWords(defender)}. Le armate perse si tolgono dalla plancia.`,
  typing: 'Puoi anche digitare il lancio, per esempio 64162, oppure 64v5 e Invio.',
  fewer: 'Se non avete lanciato altri dadi, tocca «Risolvi». Tocca un dado per cambiarlo.',
  last: (losses: Losses) =>
    `Ultimo lancio: ${verdictAfterColon(losses)} Lancia ancora o fermati con «Altro».`,
  refused: (face: number) => `Il numero ${face} non è stato inserito.`,
  notAFace: 'Un dado va da 1 a 6.',
  otherSide: (side: Side) => `Stai cambiando un dado ${OF_ROLES[side]}.`,
  chose: (side: Side, count: number) =>
    `${capitalize(ROLES[side])} ha scelto ${dice(count)}. Puoi cambiare in «Probabilità».`,
  isSettled: 'Questo lancio è già risolto.',
  forNewRoll: 'Per continuare, tocca «Nuovo lancio».',
  wayOn: {
    captured: 'Il territorio è conquistato: tocca «Occupa».',
    repelled: 'L’attacco è finito: tocca «Continua».',
  } satisfies Record<Outcome, string>,
  changing: 'Tocca il numero giusto per questo dado.',
  remove: 'Togli',
  twoRolls: 'È un lancio solo? Se sì, risolvilo. Altrimenti annulla gli ultimi dadi.',
  captured: 'Territorio conquistato.',
  repelled: 'Il difensore resiste: un’armata sola non può attaccare.',
  recounted:
    'Secondo l’ultimo conteggio il territorio era caduto. Se è così, questa è una nuova battaglia.',
  itFell: 'Sì, è caduto',
  countsAreNow: 'I numeri indicano le armate presenti ora, già tolte le perdite di questo lancio.',
  miscounted: (side: Side, rolled: number) =>
    `Così ${ROLES[side]} ha troppo poche armate per aver lanciato ${dice(rolled)}. Controlla il conto.`,
  countDefender: 'Conta anche le armate del difensore, per vedere i dadi ammessi e la probabilità.',
  settledBy: (was: VariantId) =>
    `Questo lancio è stato risolto con le regole «${VARIANT_NAMES[was]}».`,
  ruleBy: variantText.switchTo,
  limitReached: (stopAt: string) =>
    `Limite raggiunto: l’attaccante voleva fermarsi a ${typedArmies(stopAt)}.`,
  fightOn: 'Combatti ancora',
  rolledOut: (rolls: number, { attacker, defender }: Losses) =>
    `In ${counted(rolls, 'lancio', 'lanci')} l’attaccante ha perso ${armies(attacker)} e il difensore ${number(defender)}. Questo era l’ultimo.`,
  newTurn: 'Comincia un nuovo turno.',
};

export const CARD_TEXT = {
  earned: 'A fine turno pesca una carta.',
  none: 'Per ora niente carta, perché non c’è stata nessuna conquista.',
  unknown: 'Se è caduto un territorio, il turno frutta una carta.',
};

export const endingText = {
  headings: {
    captured: 'Il territorio è conquistato',
    repelled: 'Il difensore resiste',
    stopped: 'L’attacco è interrotto',
  },
  moveIn: 'Armate da spostare',
  moveFewer: 'Sposta un’armata in meno',
  moveMore: 'Sposta un’armata in più',
  moveRange: ({ least, most }: MoveIn) => {
    if (most < least) {
      return `Per occupare servono ${armies(least + 1)}: una per ogni dado, più una che resta indietro. Controlla il conto.`;
    }
    return least === most
      ? `Spostane esattamente ${least}: una per ogni dado, e una resta indietro.`
      : `Spostane da ${least} a ${number(most)}: almeno una per ogni dado, e una resta indietro.`;
  },
  moveUncounted: (least: number) => `Occupa con almeno ${armies(least)} e lasciane una indietro.`,
  ifItFell: (least: number) =>
    `Se il territorio è caduto, occupalo con almeno ${armies(least)} e lasciane una indietro.`,
  attackWith: { moved: 'Attacca dal nuovo territorio', stayed: 'Attacca dal territorio di prima' },
  nextBattle: 'Nuova battaglia',
  doneAttacking: 'Fine attacchi',
};

/** The chance on the board. */
export const chanceText = {
  atLimit: 'Al limite',
  inShort: (territories: number, isNext: boolean) => {
    if (territories > 1) {
      if (isNext) return `per i prossimi ${territories}`;
      return territories === 2 ? 'per entrambi' : `per tutti e ${territories}`;
    }
    return isNext ? 'per il prossimo' : 'di conquista';
  },
};
