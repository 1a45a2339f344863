import { useWords } from '../../components/parts.js';
import { bookletFor, isChangedByBattle, pagesIn } from '../../rulebook/case.js';
import type { RulingId } from '../../rulebook/rulebook.js';
import { useRules } from '../context.js';

/** The ruling's pages in the booklet for the rules in force, or "read the ruling" if it has none. */
export function Pages({ id }: { readonly id: RulingId }) {
  const { BOX_TEXT, shellText, withPages } = useWords();
  const edition = useRules();
  const booklet = bookletFor(edition.box);
  const pages = !isChangedByBattle(id, edition) && pagesIn(booklet, { id });
  return (
    <span>{pages ? withPages(BOX_TEXT[booklet].booklet ?? '', pages) : shellText.readRuling}</span>
  );
}
