import { COMMON_DISPUTES } from '../../rulebook/rulebook.js';
import { askText } from '../../text/ask.js';
import { RulingLinks } from '../rules/RulingLinks.js';

export function CommonDisputes() {
  return <RulingLinks heading={askText.common} ids={COMMON_DISPUTES} />;
}
