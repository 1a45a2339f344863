import { useRuleWords } from '../../components/parts.js';
import { Icon } from '../../components/Icon.js';
import { rulingsUnder, type Topic, TOPICS } from '../../rulebook/rulebook.js';
import type { Target } from '../../store/navigation.js';
import { Link } from '../shared/Link.js';
import { RulingLinks } from './RulingLinks.js';
import './Topics.css';

export function pageOf({ id }: Topic): Target {
  return { view: 'rules', subject: `topic/${id}` };
}

/** The index. Where there is room, each topic lists its questions. */
export function Topics() {
  const { TOPIC_WORDS } = useRuleWords();
  return (
    <ul className="topics">
      {TOPICS.map((topic) => (
        <li key={topic.id} className="card">
          <Link className="topic" to={pageOf(topic)}>
            <b>{`${TOPIC_WORDS[topic.id].name} `}</b>
            <span className="hint">{TOPIC_WORDS[topic.id].about}</span>
            <Icon name="next" />
          </Link>
          <RulingLinks ids={rulingsUnder(topic)} />
        </li>
      ))}
    </ul>
  );
}
