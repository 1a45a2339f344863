import { useWords } from '../../components/parts.js';
import { useHost, useTutor } from '../context.js';
import { Link } from './Link.js';

/** Leads to the snippet for what is on screen, where the host has a page for that. */
export function EmbedLink() {
  const { shellText } = useWords();
  const { embedPage } = useHost();
  const from = useTutor(({ page: { view, subject } }) =>
    ['rules', 'learn'].includes(view) && subject ? `${view}/${subject}` : view,
  );
  const subject = ['home', 'ask', 'embed'].includes(from) ? null : from;
  return (
    embedPage && (
      <Link className="button link" to={{ view: 'embed', subject }}>
        {shellText.embed}
      </Link>
    )
  );
}
