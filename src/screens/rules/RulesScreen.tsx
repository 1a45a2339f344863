import { Notice } from '../../components/Notice.js';
import { isRulingId, questionOf, type RulingId } from '../../rulebook/rulebook.js';
import { rulesText } from '../../text/rules-page.js';
import { addressText } from '../../text/shell.js';
import { CommonDisputes } from '../ask/CommonDisputes.js';
import { useHost, useTitle, useTutor } from '../context.js';
import { Link } from '../shared/Link.js';
import { Rulebook } from './Rulebook.js';
import { Ruling } from './Ruling.js';

export function RulesScreen() {
  const subject = useTutor((state) => state.place.subject);

  const { canBrowse } = useHost();
  if (isRulingId(subject)) return <RulingPage id={subject} />;
  if (subject === null) return <Rulebook />;
  return (
    <>
      <Notice tone="bad" label={addressText.label} urgent>
        <p>{addressText.rule(subject)}</p>
      </Notice>
      {/* A slip in one widget's attribute must not bury its host's page under the whole rulebook. */}
      {canBrowse ? <Rulebook /> : <CommonDisputes />}
    </>
  );
}

function RulingPage({ id }: { readonly id: RulingId }) {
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
