import { addStyles } from '../../components/styles.js';
import { RULINGS, answerOf, questionOf, type RulingId } from '../../rulebook/rulebook.js';
import { rulesText } from '../../text/rules-page.js';
import { useVariant } from '../context.js';
import { Link } from '../shared/Link.js';
import { Basis } from './Basis.js';
import css from './RulingSummary.css?inline';

addStyles(css);

export function RulingSummary({ id }: { readonly id: RulingId }) {
  return (
    <li className="card ruling-summary">
      <h4>
        <Link to={{ view: 'rules', subject: id }}>{questionOf(id)}</Link>
      </h4>
      <p>{answerOf(id, useVariant())}</p>
      <Basis id={id} />
      {RULINGS[id].example && <p className="ruling-summary-example">{rulesText.playExample}</p>}
    </li>
  );
}
