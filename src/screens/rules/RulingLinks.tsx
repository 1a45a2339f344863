import { useRuleWords } from '../../components/parts.js';
import { Icon } from '../../components/Icon.js';
import { type RulingId } from '../../rulebook/rulebook.js';
import { Link } from '../shared/Link.js';
import './RulingLinks.css';

interface Props {
  readonly heading?: string;
  readonly ids: readonly RulingId[];
}

export function RulingLinks({ heading, ids }: Props) {
  const { questionOf } = useRuleWords();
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
