import { isRulingId } from '../../tutor/ruling.js';
import { useTutor } from '../context.js';
import { Rulebook } from './Rulebook.js';
import { RulingPage } from './RulingPage.js';

export function RulesScreen() {
  const subject = useTutor((state) => state.place.subject);
  return isRulingId(subject) ? <RulingPage id={subject} /> : <Rulebook />;
}
