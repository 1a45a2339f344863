import { languageNamed } from '../../text/language.js';
import { dequal } from 'dequal/lite';
import { isCount } from '../../rules/armies.js';
import { type Game, NEW_BATTLE, NO_DICE, NO_GAME } from '../game/game.js';
import { hasBattle } from '../game/table.js';
import { showPage } from '../navigation.js';
import { CLAIMABLE_LOSSES, HOME, type Page, type Preview, VIEWS } from '../page.js';
import { type Rules, withVariant } from '../rules.js';
import { type Action, inOrder } from '../state.js';
import { type Address, tidyAddress } from './address.js';
import { readEntries } from './entries.js';
import { readReading } from './reading.js';
import { readRules } from './rules.js';
import { readBattle, readPair, readRoll, writeTable } from './table.js';

/** Shows what a link describes. It changes the page, and nothing else. */
export function openLink(address: Address): Action {
  return (state) => {
    const page = readPage(address, state.game.rules);
    const isOwn = page.preview && addsNothing(page.preview.game, state.game);
    return inOrder(
      takeLanguage(address),
      showPage(isOwn ? { ...page, preview: null } : page),
    )(state);
  };
}

/** Returns to an earlier page, with the preview that it had or else the game as it is now. */
export function returnTo(address: Address, preview: Preview | null): Action {
  return (state) =>
    showPage({ ...readPage(address, state.game.rules), preview, autoplay: false, faults: [] })(
      state,
    );
}

/** Parses every link and set of attributes to a page. `own` fills in the rules that it omits. */
export function readPage(address: Address, own: Rules): Page {
  if (address.damage) return { ...HOME, faults: [{ part: 'link', value: address.damage }] };

  const params = tidyAddress(address.params);
  const hasTable = (params.attacker ?? params.defender ?? params.armies) !== undefined;
  const path = address.view.toLowerCase() || (hasTable ? 'roll' : 'home');
  const view = VIEWS.find((it) => it === (path === 'roll' ? 'battle' : path));
  if (!view) return { ...HOME, faults: [{ part: 'view', value: address.view }] };

  // A link with dice or armies must mean the same to everyone, so it defaults to the classic dice.
  const isTable = hasTable && view !== 'ask' && view !== 'rules';
  const named = readRules(params, isTable ? { ...withVariant(own, 'classic'), options: [] } : own);
  const { rules } = named;
  const roll = path === 'roll' ? readRoll(params, rules) : null;
  const battle = path === 'battle' ? readBattle(params) : NEW_BATTLE;
  const tool = readEntries(params);
  const faults = [...named.faults, ...(roll?.faults ?? []), ...tool.faults];
  if (params.lang && !languageNamed(params.lang)) faults.push({ part: 'lang', value: params.lang });
  if (faults.some(({ part }) => part === 'link')) return { ...HOME, faults };

  return {
    view,
    subject: address.subject?.toLowerCase() ?? null,
    cursor: readIndex(params.frame),
    autoplay: params.play !== undefined,
    query: params.q ?? '',
    reading: view === 'ask' ? readReading(params) : null,
    entries: view === 'battle' || params.as === 'roll' ? null : tool.entries,
    claim: readPair(params.claim, CLAIMABLE_LOSSES),
    preview: {
      game: roll?.game ?? { ...NO_GAME, battle, rules },
      source: 'link',
      isRoll: roll?.isWhole ?? false,
      original: null,
    },
    faults,
  };
}

/** Whether the reader's own game already shows all that a link brings, as with a bookmark of it. */
export function addsNothing(linked: Game, own: Game): boolean {
  if (!hasBattle(linked)) {
    const { stopAt, announced } = linked.battle;
    return (
      dequal(linked.rules, own.rules) &&
      [NEW_BATTLE.stopAt, own.battle.stopAt].includes(stopAt) &&
      [NEW_BATTLE.announced, own.battle.announced].some((it) => dequal(it, announced))
    );
  }
  const beforeOpenRoll = own.dice.settledBy ? own : { ...own, dice: NO_DICE };
  return [own, beforeOpenRoll].some((it) => dequal(writeTable(it), writeTable(linked)));
}

/** Links count from 1. */
function readIndex(param?: string): number {
  return isCount(Number(param)) ? Number(param) - 1 : 0;
}

/** A link's language holds for the rest of the visit, and is not remembered. */
export function takeLanguage({ params }: Address): Action {
  return ({ language }) => ({ language: languageNamed(params.lang) ?? language });
}
