import {
  armies,
  counted,
  dice,
  diceInWords,
  inWords,
  number,
  ofSide,
  plural,
  quoted,
  ROLES,
  SIDE_LABELS,
} from './wording.js';
import { capitalize } from '../formats.js';
import type { MoveIn } from '../../rules/armies.js';
import type { Outcome } from '../../rules/battle.js';
import { SIDES, type BySide, type Losses, type Side } from '../../rules/side.js';
import { isStandard, type VariantId } from '../../rules/variant.js';
import { previewText } from './preview.js';
import { VARIANT_NAMES } from './variants.js';
import { lossesInShort } from './verdict.js';

const armiesTyped = (typed: string) => `${typed} ${plural(Number(typed), 'Einheit', 'Einheiten')}`;
const byRules = (id: VariantId) =>
  isStandard(id)
    ? 'nach den klassischen Regeln'
    : `nach den Regeln für ${quoted(VARIANT_NAMES[id])}`;

export const tableText = {
  /** What to do next, given how many dice are in and how many slots each side has. */
  prompt(filled: BySide<number>, slots: BySide<number>): string {
    const [open, alsoOpen] = SIDES.filter((side) => filled[side] < slots[side]);
    if (!open) return 'Alle Würfel sind da. Werte den Wurf.';
    if (filled.attacker + filled.defender === 0) return 'Gib deinen Wurf mit den Tasten ein.';
    if (SIDES.every((side) => filled[side] > 0)) {
      return 'Gib weitere Würfel ein oder werte den Wurf.';
    }
    return alsoOpen ? 'Gib die übrigen Würfel ein.' : `Gib die Würfel ${ofSide(open)} ein.`;
  },
  noDice: 'Der nächste Wurf steht noch aus.',
  unsettled: 'Der Wurf ist noch nicht gewertet.',
  illegal: 'Dieser Wurf ist nicht erlaubt.',
  cannotRoll: 'Diese Einheiten können nicht würfeln.',
  twoRolls: 'Ist das alles ein Wurf?',
  atLimit: 'Der Angreifer hat sein Limit erreicht.',
  stopsAt: (typed: string) => `Stopp bei ${armiesTyped(typed)}`,
  route: (onward: readonly string[]) =>
    `Danach gegen ${onward.slice(0, 4).join(', ')}${onward.length > 4 ? '…' : ''}`,
  rolls: (side: Side, count: number) => `${SIDE_LABELS[side]} nimmt ${dice(count)}`,

  settle: ({ attacker, defender }: BySide<number>) => `${attacker} gegen ${defender} werten`,
  why: 'Warum?',
  rollForMe: 'Für mich würfeln',
  /** The main button, by its job. */
  main: {
    'next-roll': 'Neuer Wurf',
    captured: 'Nachziehen',
    repelled: 'Weiter',
    stop: 'Angriff stoppen',
    join: previewText.use,
  },
  more: 'Mehr',
  done: 'Schließen',
  cancel: 'Abbrechen',
  back: 'Zurück zum Wurf',
  odds: 'Chancen',
  log: 'Verlauf',
  disagree: 'Wir sind uneins',
};

export const noteText = {
  howTo: 'Wenn du magst, zähle alle Einheiten in jedem der zwei Gebiete, dann rechnen wir mit.',
  countFirst: 'Trag zuerst oben für beide Gebiete ein, wie viele Einheiten dort insgesamt stehen.',
  howMany: ({ attacker, defender }: BySide<number>) =>
    `Der Angreifer darf ${diceInWords(attacker)} nehmen, der Verteidiger ${plural(defender, 'einen', inWords(defender))}. Nehmt Verluste vom Spielplan.`,
  typing: 'Du kannst den Wurf auch eintippen, etwa 64162, oder 64v5 und Enter.',
  fewer: 'Wenn das alle sind, tippe auf „werten“. Tippe auf einen Würfel, um ihn zu ändern.',
  last: (losses: Losses) =>
    `Letzter Wurf: ${lossesInShort(losses)}. Würfle weiter oder hör unter „Mehr“ auf.`,
  refused: (face: number) => `Die ${face} wurde nicht eingetragen.`,
  notAFace: 'Ein Würfel zeigt 1 bis 6.',
  otherSide: (side: Side) => `Du änderst gerade einen Würfel ${ofSide(side)}.`,
  chose: (side: Side, count: number) =>
    `${capitalize(ROLES[side])} hat ${dice(count)} gewählt. Das änderst du unter „Chancen“.`,
  isSettled: 'Dieser Wurf ist gewertet.',
  forNewRoll: 'Weiter geht es mit „Neuer Wurf“.',
  wayOn: {
    captured: 'Das Gebiet ist erobert, tippe auf „Nachziehen“.',
    repelled: 'Der Angriff ist vorbei, tippe auf „Weiter“.',
  } satisfies Record<Outcome, string>,
  changing: 'Tippe auf die richtige Zahl für diesen Würfel.',
  remove: 'Entfernen',
  twoRolls: 'Ist das alles ein Wurf? Dann werte ihn. Wenn nicht, nimm die späteren Würfel zurück.',
  captured: 'Gebiet erobert.',
  repelled: 'Der Verteidiger hält stand, denn eine Einheit allein kann nicht angreifen.',
  recounted:
    'Laut letzter Zählung ist das Gebiet gefallen. Wenn das stimmt, ist dies ein neuer Kampf.',
  itFell: 'Ja, gefallen',
  countsAreNow:
    'Gezählt sind die Einheiten, die jetzt stehen. Die Verluste dieses Wurfs sind schon abgezogen.',
  miscounted: (side: Side, rolled: number) =>
    `Damit hätte ${ROLES[side]} zu wenige Einheiten für ${dice(rolled)} gehabt. Zähl noch einmal nach.`,
  countDefender:
    'Zähle auch die Einheiten des Verteidigers, dann siehst du die erlaubten Würfel und die Chance.',
  settledBy: (was: VariantId) => `Dieser Wurf wurde ${byRules(was)} gewertet.`,
  ruleBy: (now: VariantId) =>
    isStandard(now) ? 'Klassisch werten' : `Nach ${quoted(VARIANT_NAMES[now])} werten`,
  limitReached: (stopAt: string) =>
    `Das Limit ist erreicht: Der Angreifer wollte bei ${stopAt} aufhören.`,
  fightOn: 'Weitermachen',
  rolledOut: (rolls: number, { attacker, defender }: Losses) =>
    `In ${counted(rolls, 'Wurf', 'Würfen')} verlor der Angreifer ${armies(attacker)}, der Verteidiger ${number(defender)}. Das war der letzte Wurf.`,
  newTurn: 'Ein neuer Zug beginnt.',
};

export const CARD_TEXT = {
  earned: 'Zieh am Ende des Zugs eine Karte.',
  none: 'Noch gibt es keine Karte, weil nichts erobert wurde.',
  unknown: 'Wurde ein Gebiet erobert, gibt es für den Zug eine Karte.',
};

export const endingText = {
  headings: {
    captured: 'Das Gebiet ist erobert',
    repelled: 'Der Verteidiger hält stand',
    stopped: 'Der Angriff ist gestoppt',
  },
  moveIn: 'Einheiten nachziehen',
  moveFewer: 'Eine Einheit weniger nachziehen',
  moveMore: 'Eine Einheit mehr nachziehen',
  moveRange: ({ least, most }: MoveIn) => {
    if (most < least) {
      return `Zum Nachziehen brauchst du ${armies(least + 1)}: eine pro Würfel, und eine bleibt zurück. Zähl noch einmal nach.`;
    }
    return least === most
      ? `Zieh genau ${least} nach: eine pro Würfel, und eine bleibt zurück.`
      : `Zieh ${least} bis ${number(most)} nach: mindestens eine pro Würfel, und eine bleibt zurück.`;
  },
  moveUncounted: (least: number) => `Zieh mindestens ${armies(least)} nach und lass eine zurück.`,
  ifItFell: (least: number) =>
    `Falls das Gebiet erobert ist, zieh mindestens ${armies(least)} nach und lass eine zurück.`,
  attackWith: { moved: 'Vom neuen Gebiet angreifen', stayed: 'Vom alten Gebiet angreifen' },
  nextBattle: 'Neuer Kampf',
  doneAttacking: 'Angriffe beenden',
};

/** The chance on the board. */
export const chanceText = {
  atLimit: 'Am Limit',
  inShort: (territories: number, isNext: boolean) => {
    if (territories > 1) {
      return `für ${isNext ? `die nächsten ${territories}` : territories === 2 ? 'beide Gebiete' : `alle ${territories} Gebiete`}`;
    }
    return isNext ? 'fürs nächste Gebiet' : 'Siegchance';
  },
};
