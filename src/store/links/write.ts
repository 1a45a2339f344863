import { pageAt, type Target } from '../navigation.js';
import type { Page } from '../page.js';
import { gameInView, type TutorState } from '../state.js';
import { type Address, formatHash } from './address.js';
import { writeEntries } from './entries.js';
import { writeReading } from './reading.js';
import { NO_BOX, writeEdition } from './rules.js';
import { writePair, writeTable } from './table.js';

/** The address of a page, with everything that its ruling depends on. */
function addressOf(state: TutorState, page: Page = state.page): Address {
  const { view, subject, cursor, query, reading, entries, claim } = page;
  const game = gameInView({ game: state.game, page });
  const frame = cursor > 0 && { frame: String(cursor + 1) };
  if (view === 'battle') {
    const table = writeTable(game);
    const claimed = subject === 'dispute' && writePair('claim', claim);
    return { view: table.view, subject, params: { ...table.params, ...claimed, ...frame } };
  }
  const params = {
    ...(view === 'ask' && { q: query, ...(reading && writeReading(reading)) }),
    ...(entries && writeEntries(entries)),
    ...frame,
    // Say that no box is chosen, or the link would use the box of whoever opens it.
    ...(((entries && view !== 'setup') || game.rules.box !== state.game.rules.box) && {
      box: NO_BOX,
    }),
    ...writeEdition(game.rules),
  };
  return { view: view === 'home' ? '' : view, subject, params };
}

export function hashOf(state: TutorState, target?: Target): string {
  const { params, ...place } = addressOf(state, target && pageAt(target, state));
  return formatHash({
    ...place,
    params: { ...params, ...(state.language && { lang: state.language }) },
  });
}
