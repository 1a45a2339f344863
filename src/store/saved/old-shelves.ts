import { fieldsIn, keyOf, textOrNull } from './format.js';
import type { Shelves } from './shelves.js';

const [GAME, BATTLE, CHOICE] = [keyOf('game'), keyOf('battle'), keyOf('choice')];

/** Left under the battle's key, so that a tab of an earlier release says that it cannot save. */
const MOVED = '{"version":4}';

/** Version 1 of the game used three keys. These shelves read them as one text until the next save. */
export function withOldGame({ device, tab }: Shelves): Shelves {
  const choice = device.read(CHOICE);
  function join(game: string | null, battle: string | null): string | null {
    const hasBattle = battle !== null && battle !== MOVED;
    const isOld = game === null ? hasBattle : !(Number(fieldsIn(game).version) > 1);
    const data = { game, battle: hasBattle ? battle : null, choice };
    return isOld ? JSON.stringify({ version: 1, data }) : game;
  }

  if (tab.read(BATTLE) !== null) {
    const [game, battle] = [fieldsIn(tab.read(GAME)), fieldsIn(tab.read(BATTLE))];
    const seen = join(textOrNull(game.seen), textOrNull(battle.seen));
    const mine = join(textOrNull(game.mine ?? game.seen), textOrNull(battle.mine ?? battle.seen));
    if (tab.write(GAME, JSON.stringify({ seen, mine }))) tab.write(BATTLE, null);
  }

  let isMoved = false;
  return {
    tab,
    device: {
      read: (key) => (isMoved ? device.read(key) : join(device.read(key), device.read(BATTLE))),
      write(key, text) {
        if (!device.write(key, text)) return false;
        if (!isMoved && device.read(BATTLE) !== null) device.write(BATTLE, MOVED);
        isMoved = true;
        return true;
      },
    },
  };
}
