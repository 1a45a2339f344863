import { addStyles } from '../../components/styles.js';
import type { RulingId } from '../../rulebook/rulebook.js';
import { readRuling } from '../../text/shell.js';
import { late } from '../late.js';
import css from './Citation.css?inline';
import { Link } from './Link.js';

addStyles(css);

/** The rulebook is large, and a verdict does not wait for it. */
const Pages = late(
  async () => (await import('../rules/Pages.js')).Pages,
  () => <span>{readRuling}</span>,
);

export function Citation({ ruling }: { readonly ruling: RulingId }) {
  return (
    <Link className="citation" to={{ view: 'rules', subject: ruling }}>
      <Pages id={ruling} />
    </Link>
  );
}
