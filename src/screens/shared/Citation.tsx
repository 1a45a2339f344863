import { addStyles } from '../../components/styles.js';
import { RULINGS, type RulingId } from '../../rulebook/rulebook.js';
import { isStandard } from '../../rules/variant.js';
import { citationOf, readRuling } from '../../text/source.js';
import { useVariant } from '../context.js';
import { Link } from './Link.js';
import css from './Citation.css?inline';

addStyles(css);

/** A link to a ruling. It names the US booklet only where that is the rulebook in force. */
export function Citation({ ruling }: { readonly ruling: RulingId }) {
  const citation = isStandard(useVariant()) ? citationOf(RULINGS[ruling]) : null;
  return (
    <Link className="citation" to={{ view: 'rules', subject: ruling }}>
      {citation ?? readRuling}
    </Link>
  );
}
