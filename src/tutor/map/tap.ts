import type { BoxId } from '../../rules/edition.js';
import { foulIn, isYours } from './moves.js';
import type { Land, Move, Play, Route } from './play.js';

export function takesTaps({ phase }: Play): boolean {
  return ['claim', 'add', 'place', 'attack', 'fortify', 'card'].includes(phase);
}

/**
 * What a tap on a territory means: the new selection, and any move that it makes. An illegal choice
 * is returned as a move at once, so that its foul shows before any roll or count.
 */
export function readTap(
  play: Play,
  picked: Partial<Route>,
  land: Land,
  box: BoxId | null,
): { picked: Partial<Route>; move?: Move } {
  const { phase } = play;
  if (phase === 'claim') return { picked: {}, move: { kind: 'claim', land } };
  if (phase === 'add' || phase === 'place') return { picked: {}, move: { kind: 'place', land } };
  if (land === picked.from && !picked.to) return { picked: {} };

  const isFortifying = phase === 'fortify';
  const isTarget = land !== picked.from && (isFortifying || !isYours(play, land));
  const from = isTarget ? picked.from : undefined;
  const route = { from: from ?? land, to: land };
  const move: Move = isFortifying
    ? { kind: 'fortify', ...route, count: 1 }
    : { kind: 'attack', ...route };
  const foul = foulIn(play, move, box);
  // With one territory picked, there is no distance to judge yet.
  const isRefused = foul && (from || !['no-border', 'too-far', 'depends-on-box'].includes(foul));
  if (isRefused) return { picked: { from }, move };
  return { picked: from ? route : { from: land } };
}
