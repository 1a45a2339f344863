import { citedFor, isChangedByBattle } from '../../rulebook/answer.js';
import type { RulingId } from '../../rulebook/rulebook.js';
import { readRuling } from '../../text/shell.js';
import { citationOf } from '../../text/source.js';
import { useRules } from '../context.js';

/** A page is named only in the booklet of the rules in force. */
export function Pages({ id }: { readonly id: RulingId }) {
  const edition = useRules();
  const cited = citedFor(id, edition.box);
  const isOwn = cited === (edition.box ?? cited) && !isChangedByBattle(id, edition);
  return <span>{(isOwn && citationOf(id, cited)) || readRuling}</span>;
}
