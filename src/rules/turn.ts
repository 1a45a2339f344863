import { type Battle, summarize } from './battle.js';
import type { ExpertOption } from './expert.js';
import type { ResolvedRoll } from './roll.js';

/** One player's battles, in the order fought. Each has at least one roll. */
export type Turn = readonly Battle[];

export function logOf(turn: Turn): ResolvedRoll[] {
  return turn.flatMap((battle) => summarize(battle).log);
}

export function capturesIn(turn: Turn): number {
  return turn.filter((battle) => summarize(battle).status === 'captured').length;
}

/** The card is spent for the latest roll only, and the commander for the whole turn. */
export function optionsUsedIn(turn: Turn): ExpertOption[] {
  return turn
    .flatMap(({ rounds }) => rounds)
    .flatMap(({ changes = [] }, at, all) =>
      changes
        .map(({ option }) => option)
        .filter((option) => option === 'commander' || at === all.length - 1),
    );
}
