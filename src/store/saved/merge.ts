import type { Unsaved } from '../state.js';
import { decode, encode, fieldsIn, type Format } from './format.js';

export type Whose = 'mine' | 'theirs';

interface Tabs<Value> {
  /** The stored text when this tab last read it. */
  readonly seen: string | null;
  /** The stored text now. */
  readonly stored: string | null;
  readonly mine: Value;
  /** The reader's answer, where they were asked which to keep. */
  readonly whose?: Whose | undefined;
}

interface Merged<Value> {
  readonly value: Value;
  /** Whether `value` accounts for the stored text, and so may be written over it. */
  readonly mayWrite: boolean;
  readonly problem?: Unsaved | undefined;
}

/** What a tab holds once it has taken in what another saved. */
export function mergeTabs<Value>(
  format: Format<Value>,
  { seen, stored, mine, whose }: Tabs<Value>,
): Merged<Value> {
  if (stored === seen) return { value: mine, mayWrite: true };
  if (Number(fieldsIn(stored).version) > format.version) {
    return { value: mine, mayWrite: false, problem: 'later-release' };
  }

  const theirs = decode(format, stored);
  // If the stored text is damaged and this tab has data of its own, keep this tab's.
  const hasOwn = encode(format, mine) !== encode(format, format.blank);
  if (theirs.loss && hasOwn) return { value: mine, mayWrite: true };

  const merged = format.merge(decode(format, seen).value, mine, theirs.value);
  if (merged !== 'ask') return { value: merged, mayWrite: true, problem: theirs.loss };
  if (whose) return { value: whose === 'mine' ? mine : theirs.value, mayWrite: true };
  return { value: mine, mayWrite: false, problem: 'other-tab' };
}
