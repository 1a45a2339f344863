import { askText } from '../../text/ask.js';
import { COMMON_DISPUTES, isRulingId } from '../../tutor/ruling.js';
import { useHost, useTutor } from '../context.js';
import { Rulebook } from './Rulebook.js';
import { RulingLinks } from './RulingLinks.js';
import { RulingPage } from './RulingPage.js';

export function RulesScreen() {
  const subject = useTutor((state) => state.place.subject);
  const isMistyped = useTutor((state) => state.faults.some(({ part }) => part === 'rule'));
  const { form } = useHost();
  if (isRulingId(subject)) return <RulingPage id={subject} />;
  // A slip in one widget's attribute must not bury its host's page under the whole rulebook.
  if (isMistyped && form === 'compact') {
    return <RulingLinks heading={askText.common} ids={COMMON_DISPUTES} />;
  }
  return <Rulebook />;
}
