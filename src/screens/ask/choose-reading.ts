import { type FullReading, swapSides } from '../../lookup/reading.js';
import { isRulingId } from '../../rulebook/rulebook.js';
import type { Confirmed } from '../../store/page.js';

/** Only this notation keeps its order of offers across releases, so a link may pick one by number. */
const BARE_NOTATION = /^[1-6]( [1-6]){0,2} ?vs? ?[1-6]( [1-6])?$/i;

interface Choice {
  /** `null` while the reader must be asked, or where there is nothing to offer. */
  readonly shown: FullReading | null;
  readonly offers: readonly FullReading[];
}

/** The reading to answer: the one that the reader confirmed, or else a sure one. */
export function chooseReading(
  query: string,
  offers: readonly FullReading[],
  confirmed: Confirmed | null,
): Choice {
  const [first] = offers;
  if (!confirmed) {
    // A ruling with a prefilled tool can be shown, since the tool asks for confirmation itself.
    const isAnswered =
      first && (!first.closest || (first.kind === 'rule' && first.isOffered && !first.point));
    return { shown: isAnswered ? first : null, offers };
  }
  if (confirmed.kind === 'rule') {
    const { id } = confirmed;
    const offered = offers.find((it) => it.kind === 'rule' && it.id === id);
    return { shown: offered ?? (isRulingId(id) ? { kind: 'rule', id } : null), offers };
  }
  if (confirmed.kind !== 'numbered') return { shown: confirmed, offers };

  const numbered = BARE_NOTATION.test(query.trim()) ? offers[confirmed.index] : undefined;
  if (numbered && 'attacker' in numbered) {
    return { shown: confirmed.isSwapped ? swapSides(numbered) : numbered, offers };
  }
  const lacksTwin = offers.length === 1 && first && 'defender' in first;
  return { shown: null, offers: lacksTwin ? [first, swapSides(first)] : offers };
}
