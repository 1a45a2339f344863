import { questionOf, type RulingId } from '../../rulebook/rulebook.js';
import { goTo } from '../../store/navigation.js';
import { rulesText } from '../../text/rules-page.js';
import { useHost } from '../context.js';
import { Link } from '../shared/Link.js';
import { useTitle } from '../shared/use-title.js';
import { Ruling } from './Ruling.js';

export function RulingPage({ id }: { readonly id: RulingId }) {
  const { form } = useHost();
  useTitle(questionOf(id));
  return (
    <>
      <Ruling id={id} />
      {form !== 'compact' && (
        <p>
          <Link className="button link" to={goTo('rules')}>
            {rulesText.allRulings}
          </Link>
        </p>
      )}
    </>
  );
}
