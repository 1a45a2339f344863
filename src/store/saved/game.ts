import { dequal } from 'dequal/lite';
import * as v from 'valibot';
import { fieldsOf } from '../../rules/violation.js';
import { type Game, NEW_TURN, NO_GAME } from '../game/game.js';
import { NOTHING_PENDING, type Loss, MOVES, type HistoryStep, type TutorState } from '../state.js';
import type { Fields, Format, Opened } from './format.js';
import { readOldGame } from './old-game.js';
import { packedGame, packGame, unpackGame } from './packing.js';
import { count, parse, roll, rules, sums } from './schemas.js';

type SavedGame = Pick<TutorState, 'game' | 'history' | 'playedAt'>;

const steps = v.array(
  v.object({ move: v.picklist(MOVES), game: packedGame, chosen: v.optional(rules) }),
);

export const GAME_FORMAT: Format<SavedGame> = {
  part: 'game',
  version: 2,
  blank: { game: NO_GAME, history: [], playedAt: null },
  pick: ({ game, history, playedAt }) => ({ game, history, playedAt }),
  put:
    (saved) =>
    ({ chosen }) => ({
      ...NOTHING_PENDING,
      ...saved,
      game: saved.game.hasBegun ? saved.game : { ...NO_GAME, rules: chosen },
    }),

  write({ game, history, playedAt }) {
    const now = gameToSave(game);
    return {
      game: packGame(now),
      history: history.map(({ move, game: before, chosen }, at) => ({
        move,
        game: packGame(before, history[at + 1]?.game ?? now),
        chosen,
      })),
      playedAt,
    };
  },

  read(data, version) {
    const { game, playedAt, losses } = version === 1 ? readOldGame(data) : readGame(data);
    // Each step is stored as a difference from the next, so a damaged game makes them all unreadable.
    const history = version === 1 || losses.length > 0 ? [] : readHistory(data.history, game);
    return withLosses(
      { game, history: history ?? [], playedAt },
      history ? losses : ['lost-history'],
    );
  },

  merge(base, mine, theirs) {
    const isSame = (one: SavedGame, other: SavedGame) =>
      dequal(gameToSave(one.game), gameToSave(other.game));
    if (isSame(mine, base) || isSame(mine, theirs)) return theirs;
    return isSame(theirs, base) ? mine : 'ask';
  },
};

/** A game not yet begun holds only the remembered rules, and those are saved apart. */
function gameToSave(game: Game): Game {
  return game.hasBegun ? game : NO_GAME;
}

function withLosses(value: SavedGame, losses: readonly Loss[]): Opened<SavedGame> {
  return { value, loss: new Set(losses).size > 1 ? 'lost-all' : losses[0] };
}

/** Parses each piece separately, so that a damaged piece does not lose the others. */
function readGame(data: Fields) {
  const losses: Loss[] = [];
  function piece<Schema extends v.GenericSchema>(schema: Schema, stored: unknown, loss: Loss) {
    const read = parse(schema, stored);
    if (!read) losses.push(loss);
    return read;
  }

  const packed = piece(v.looseObject({}), data.game, 'lost-all');
  const { battles, ...turn } = fieldsOf(packed?.turn ?? NEW_TURN);
  const fought = Array.isArray(battles) ? battles : battles === 0 ? [] : [null];
  const game = unpackGame({
    ...piece(v.pick(packedGame, ['dice', 'battle']), packed, 'lost-battle'),
    ...piece(v.pick(packedGame, ['setsBefore']), packed, 'lost-sets'),
    ...piece(v.pick(packedGame, ['rules', 'way', 'wonBy', 'hasBegun']), packed, 'lost-all'),
  });
  const whole: Game = {
    ...game,
    turn: {
      ...NEW_TURN,
      ...piece(sums, turn, 'lost-sets'),
      battles: fought
        .map((it) => piece(v.array(roll), it, 'lost-battle'))
        .filter((it) => it !== null),
    },
    hasBegun: game.hasBegun || losses.length > 0,
  };
  return { game: whole, playedAt: parse(count, data.playedAt), losses };
}

function readHistory(data: unknown, now: Game): HistoryStep[] | null {
  let next = now;
  const read = parse(steps, data)?.toReversed();
  return (
    read
      ?.map((step) => {
        next = unpackGame(step.game, next);
        return { ...step, game: next };
      })
      .reverse() ?? null
  );
}
