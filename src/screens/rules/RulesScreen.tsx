import { isRulingId } from '../../rulebook/rulebook.js';
import { CommonDisputes } from '../ask/CommonDisputes.js';
import { useHost, useTutor } from '../context.js';
import { Rulebook } from './Rulebook.js';
import { RulingPage } from './RulingPage.js';

export function RulesScreen() {
  const subject = useTutor((state) => state.place.subject);
  const isMistyped = useTutor((state) => state.faults.some(({ part }) => part === 'rule'));
  const { canBrowse } = useHost();
  if (isRulingId(subject)) return <RulingPage id={subject} />;
  // A slip in one widget's attribute must not bury its host's page under the whole rulebook.
  return isMistyped && !canBrowse ? <CommonDisputes /> : <Rulebook />;
}
