import type { Address } from '../address.js';
import type { TutorState } from '../state.js';
import { numberOrText } from '../typed.js';
import { battleShown } from './selectors.js';
import { type BattleState, NO_BATTLE, showingTurn } from './state.js';

/** An address that names no armies is that of the battle under way, if there is one. */
export function battleFromParams(params: Address['params'], battle: BattleState): BattleState {
  const { entered, announced } = battle;
  if ((params.attacker ?? params.defender) === undefined) {
    const shown = showingTurn({ ...NO_BATTLE, turn: battle.turn, past: battle.past }, battle.turn);
    return { ...shown, entered, announced, stopAt: params['stop-at'] ?? shown.stopAt };
  }
  const [defender = '', ...onward] = territoriesFrom(params.defender ?? '');
  const armies = { attacker: params.attacker ?? '', defender };
  return { ...battle, showsCurrent: false, armies, onward, stopAt: params['stop-at'] ?? '' };
}

export function paramsOfBattle(table: Pick<TutorState, 'battle' | 'variant'>): Address['params'] {
  const { armies, onward, stopAt } = table.battle;
  // A final dash would mark the link as cut short.
  const defender = [armies.defender, ...onward].join('-').replace(/-+$/, '');
  return {
    ...(!battleShown(table) && { attacker: armies.attacker.replace(/-+$/, ''), defender }),
    ...(stopAt && { 'stop-at': stopAt }),
  };
}

/** "3-2-4" or "3, 2, 4". A sign, and the comma of "1,000", part nothing. */
function territoriesFrom(param: string): string[] {
  const parts = param.startsWith('-') && !/^-\d+-/.test(param) ? [param] : param.split('-');
  return parts.flatMap((part) =>
    typeof numberOrText(part) === 'string' && /^[\d,\s]+$/.test(part)
      ? part.trim().split(/[,\s]+/)
      : part,
  );
}
