import { bookletFor, isChangedByBattle } from '../../rulebook/case.js';
import type { RulingId } from '../../rulebook/rulebook.js';
import { readRuling } from '../../text/shell.js';
import { citationOf } from '../../text/source.js';
import { useRules } from '../context.js';

/** A page is named only in the booklet that stands for the rules in force. */
export function Pages({ id }: { readonly id: RulingId }) {
  const edition = useRules();
  const citation = !isChangedByBattle(id, edition) && citationOf({ id }, bookletFor(edition.box));
  return <span>{citation || readRuling}</span>;
}
