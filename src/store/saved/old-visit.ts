// Opens versions 1 and 2 of `visit`, which were kept in the tab's storage, not in its history.
import { dequal } from 'dequal/lite';
import * as v from 'valibot';
import { fieldsOf } from '../../rules/violation.js';
import { withNextBattle } from '../game/battle.js';
import { type Game, NEITHER, NEW_BATTLE, NO_DICE } from '../game/game.js';
import { facesOf, hasBattle, hasBothSides, hasDice, rollsOf } from '../game/table.js';
import type { Address } from '../links/address.js';
import { readEntries, writeEntries } from '../links/entries.js';
import { openLink } from '../links/open.js';
import { editPage } from '../navigation.js';
import type { Rules } from '../rules.js';
import { type Action, inOrder } from '../state.js';
import { fieldsIn } from './format.js';
import { lessons } from './lessons.js';
import { battle3, fromBattle3, oldEntry, withOldRules } from './old-game.js';
import { announced, both, face, parse } from './schemas.js';

/** Version 1 had one screen for single rolls, and another for the battle. */
const visit1 = v.object({
  roll: v.object({
    entry: v.object({
      ...v.omit(oldEntry, ['recount', 'variant', 'rolledOut']).entries,
      heldArmies: v.nullable(both(v.string())),
    }),
  }),
  battle: v.object({
    armies: both(v.string()),
    onward: v.optional(v.array(v.string()), []),
    stopAt: v.string(),
    showsCurrent: v.boolean(),
    announced,
    entered: both(v.array(face)),
  }),
});

const entered = v.union([v.string(), v.number(), v.boolean()]);

const visit2 = v.object({
  shown: v.object({ battle: battle3, rules: v.unknown() }),
  isOnShow: v.boolean(),
  tool: v.nullish(
    v.object({
      key: v.string(),
      given: v.record(v.string(), v.union([entered, v.array(entered), v.object({})])),
    }),
  ),
});

/** Opens the tab's address, and restores what an old visit saved for it. */
export function openOldVisit(address: Address, text: string): Action {
  const { data } = fieldsIn(text);
  const [first, second] = [parse(visit1, data), parse(visit2, data)];
  return inOrder(
    ({ learn }) => ({ learn: { ...learn, ...parse(lessons, data) } }),
    (state) => {
      if (second) return openVisit2(address, second)(state);
      const rules = withOldRules(state.chosen, data);
      return (first ? openVisit1(address, first, rules) : openLink(address))(state);
    },
  );
}

function openVisit2(address: Address, { shown, isOnShow, tool }: v.InferOutput<typeof visit2>) {
  return inOrder(openLink(address), (state) => {
    const { view, subject } = state.page;
    if (tool && (view === 'ask' || tool.key.startsWith(`["${subject}"`))) {
      return editPage({ entries: readEntries(writeEntries(fieldsOf(tool.given))).entries })(state);
    }
    const game = fromBattle3(shown.battle, withOldRules(state.chosen, shown.rules));
    return showAgain(isOnShow ? game : null, shown.battle.entry.isGiven)(state);
  });
}

/**
 * The old battle goes on in the reader's game. The old single roll becomes the game if none has
 * begun, and otherwise a preview.
 */
function openVisit1(address: Address, old: v.InferOutput<typeof visit1>, rules: Rules): Action {
  const { heldArmies, ...kept } = old.roll.entry;
  const entry = { ...kept, recount: heldArmies ?? NEITHER, variant: null, rolledOut: 0 };
  const single = fromBattle3({ ...NEW_BATTLE, rolls: [], onward: [], dice: NEITHER, entry }, rules);
  return inOrder(
    ({ game }) => {
      const fought = withBattleEntered(game, old.battle, rules);
      const isFree = !fought.hasBegun && hasBattle(single) && !entry.isGiven;
      return { game: isFree ? { ...single, hasBegun: true } : fought };
    },
    openLink(address),
    showAgain(address.view === 'battle' ? null : single, entry.isGiven),
  );
}

function withBattleEntered(game: Game, old: v.InferOutput<typeof visit1>['battle'], rules: Rules) {
  const { showsCurrent, entered: thrown, armies, ...plan } = old;
  const dice = { ...NO_DICE, ...thrown, commanderUsed: game.dice.commanderUsed };
  if (showsCurrent) {
    const battle = { ...game.battle, ...plan };
    const rolling = hasDice(dice) && { dice, battle: { ...battle, rolls: rollsOf(game) } };
    return { ...game, battle, ...rolling };
  }
  // Ten against seven is what the screen offered before anything was entered.
  if (!hasDice(dice) && dequal(armies, { attacker: '10', defender: '7' })) return game;
  return {
    ...withNextBattle(game, { ...NEW_BATTLE, ...plan, armies }, dice),
    rules,
    hasBegun: true,
  };
}

/** Restores the saved preview `held` (`null` for the reader's game), if the address matches it. */
function showAgain(held: Game | null, isGiven: boolean): Action {
  return (state) => {
    const { preview } = state.page;
    const game = held ?? state.game;
    const isAtIt =
      preview &&
      hasBattle(game) &&
      (hasDice(preview.game.dice)
        ? dequal(facesOf(game.dice), facesOf(preview.game.dice))
        : dequal(game.battle.armies, preview.game.battle.armies));
    if (!isAtIt) return {};
    const isRoll = isGiven && hasBothSides(game.dice);
    return editPage({ preview: held && { ...preview, game: held, isRoll } })(state);
  };
}
