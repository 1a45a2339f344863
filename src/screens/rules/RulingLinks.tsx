import { Icon } from '../../components/Icon.js';
import { addStyles } from '../../components/styles.js';
import { type RulingId } from '../../rulebook/rulebook.js';
import { questionOf } from '../../text/rulings/rulings.js';
import { Link } from '../shared/Link.js';
import css from './RulingLinks.css?inline';

addStyles(css);

interface Props {
  readonly heading?: string;
  readonly ids: readonly RulingId[];
}

export function RulingLinks({ heading, ids }: Props) {
  return (
    <div>
      {heading && <p className="label">{heading}</p>}
      <ul className="link-list">
        {ids.map((id) => (
          <li key={id}>
            <Link to={{ view: 'rules', subject: id }}>
              <span>{questionOf(id)}</span>
              <Icon name="next" />
            </Link>
          </li>
        ))}
      </ul>
    </div>
  );
}
