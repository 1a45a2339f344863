import { useRuleWords } from '../../components/parts.js';
import { COMMON_DISPUTES } from '../../rulebook/rulebook.js';
import { RulingLinks } from '../rules/RulingLinks.js';

export function CommonDisputes() {
  const { askText } = useRuleWords();
  return <RulingLinks heading={askText.common} ids={COMMON_DISPUTES} />;
}
