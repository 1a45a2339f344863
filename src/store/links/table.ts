import { EXPERT_OPTIONS } from '../../rules/expert.js';
import { bySide, type BySide } from '../../rules/side.js';
import { numberOrText } from '../../rules/typed.js';
import { type Battle, type Dice, type Game, NEW_BATTLE, NO_DICE, NO_GAME } from '../game/game.js';
import {
  armiesBeforeRoll,
  hasBothSides,
  hasDice,
  hasRolled,
  isCounted,
  settleRoll,
  violationsIn,
} from '../game/table.js';
import type { Fault } from '../page.js';
import { type Rules, withVariant } from '../rules.js';
import type { Address, Params } from './address.js';
import { COMMANDER_USED, readThrown, splitPair } from './roll.js';
import { writeDiceRules } from './rules.js';

/** The roll in a link, settled if it is whole and legal. */
export function readRoll(
  params: Params,
  rules: Rules,
): { game: Game; isWhole: boolean; faults: Fault[] } {
  const { thrown, armies, changes, commanderUsed, isCut } = readThrown(params, rules.options);
  const game = {
    ...NO_GAME,
    dice: { ...NO_DICE, ...thrown, commanderUsed, changes: changes ?? [] },
    battle: { ...NEW_BATTLE, armies },
    rules,
  };
  // Without the end of a change that was cut short, a verdict could be the wrong one.
  const isWhole = hasBothSides(thrown) && params.unsettled === undefined && !isCut;
  return {
    game: (isWhole && settleRoll(game)) || game,
    isWhole,
    faults: changes ? [] : [{ part: 'changes', value: params.changes ?? '' }],
  };
}

export function readBattle(params: Params): Battle {
  const [defender = '', ...onward] = readRoute(params.defender ?? '');
  return {
    ...NEW_BATTLE,
    armies: { attacker: params.attacker ?? '', defender },
    onward,
    stopAt: params['stop-at'] ?? '',
    announced: readPair(params.dice, [1, 2, 3]),
  };
}

/** A table's link gives the roll on it or, before the first, the battle planned. */
export function writeTable(game: Game): Pick<Address, 'view' | 'params'> {
  const { dice, battle, rules } = game;
  if (!hasDice(dice)) {
    const isPlanned =
      isCounted(battle.armies) && !hasRolled(game) && game.turn.battles.length === 0;
    const plan = isPlanned && writeBattle(battle);
    return { view: 'battle', params: { ...plan, ...writeDiceRules(rules) } };
  }
  // Name the variant and options that the roll used, which may have been switched off since.
  const options = EXPERT_OPTIONS.filter(
    (it) => rules.options.includes(it) || dice.changes.some(({ option }) => option === it),
  );
  const ruledBy = { ...withVariant(rules, dice.settledBy ?? rules.variant), options };
  return { view: 'roll', params: { ...writeRoll(game), ...writeDiceRules(ruledBy) } };
}

export function writeRoll(game: Game): Params {
  const { dice } = game;
  const armies = armiesBeforeRoll(game);
  const changes = writeChanges(dice);
  // Dice on both sides would otherwise be taken for the whole roll.
  const isUnsettled = !dice.settledBy && hasBothSides(dice) && violationsIn(game).length === 0;
  return {
    ...bySide((side) => dice[side].join('-')),
    ...(isCounted(armies) && { armies: `${armies.attacker}-${armies.defender}` }),
    ...(changes && { changes }),
    ...(isUnsettled && { unsettled: '1' }),
  };
}

function writeChanges({ changes, commanderUsed }: Dice): string {
  return [
    ...(commanderUsed ? [COMMANDER_USED] : []),
    ...changes.map(({ option, index, face }) => `${option}.${index + 1}.${face}`),
  ].join(',');
}

function writeBattle({ armies, onward, stopAt, announced }: Battle): Params {
  // A final dash would mark the link as cut short.
  const written = (...counts: string[]) => counts.join('-').replace(/-+$/, '');
  return {
    attacker: written(armies.attacker),
    defender: written(armies.defender, ...onward),
    ...(stopAt && { 'stop-at': stopAt }),
    ...writePair('dice', announced),
  };
}

/** "0-2", as a claim or a choice of dice is written. */
export function readPair(
  param: string | undefined,
  allowed: readonly number[],
): BySide<number | null> {
  const written = splitPair(param ?? '');
  return bySide((side) => allowed.find((count) => String(count) === written[side]) ?? null);
}

export function writePair(
  name: 'claim' | 'dice',
  { attacker, defender }: BySide<number | null>,
): Params {
  return (attacker ?? defender) === null ? {} : { [name]: `${attacker ?? ''}-${defender ?? ''}` };
}

/** Splits "3-2-4" or "3, 2, 4". A minus sign and the comma in "1,000" are not separators. */
export function readRoute(param: string): string[] {
  const parts = param.startsWith('-') && !/^-\d+-/.test(param) ? [param] : param.split('-');
  return parts.flatMap((part) =>
    typeof numberOrText(part) === 'string' && /^[\d,\s]+$/.test(part)
      ? part.trim().split(/[,\s]+/)
      : part,
  );
}
