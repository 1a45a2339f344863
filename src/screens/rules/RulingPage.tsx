import { questionOf, type RulingId } from '../../rulebook/rulebook.js';
import { rulesText } from '../../text/rules-page.js';
import { useHost, useTitle } from '../context.js';
import { Link } from '../shared/Link.js';
import { Ruling } from './Ruling.js';

export function RulingPage({ id }: { readonly id: RulingId }) {
  const { canBrowse } = useHost();
  useTitle(questionOf(id));
  return (
    <>
      <Ruling id={id} />
      {canBrowse && (
        <p>
          <Link className="button link" to={{ view: 'rules' }}>
            {rulesText.allRulings}
          </Link>
        </p>
      )}
    </>
  );
}
