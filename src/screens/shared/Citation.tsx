import { addStyles } from '../../components/styles.js';
import type { RulingId } from '../../rulebook/rulebook.js';
import { isStandard } from '../../rules/variant.js';
import { readRuling } from '../../text/shell.js';
import { useVariant } from '../context.js';
import { late } from '../late.js';
import css from './Citation.css?inline';
import { Link } from './Link.js';

addStyles(css);

/** The rulebook is large, and a verdict does not wait for it. */
const Pages = late(
  async () => (await import('../rules/Basis.js')).Pages,
  <span>{readRuling}</span>,
);

/** A link to a ruling. It names the US booklet only where that is the rulebook in force. */
export function Citation({ ruling }: { readonly ruling: RulingId }) {
  return (
    <Link className="citation" to={{ view: 'rules', subject: ruling }}>
      {isStandard(useVariant()) ? <Pages id={ruling} /> : <span>{readRuling}</span>}
    </Link>
  );
}
