import { Notice } from '../../components/Notice.js';
import { answerOf, type RulingId } from '../../rulebook/rulebook.js';
import { askText as text } from '../../text/ask.js';
import { useVariant } from '../context.js';

/** Stands above one side's dice limit, for a question that may have been about the other's. */
export function OtherLimit({ shown }: { readonly shown: RulingId }) {
  const variant = useVariant();
  if (shown !== 'attacker-dice' && shown !== 'defender-dice') return null;
  const other = shown === 'attacker-dice' ? 'defender-dice' : 'attacker-dice';
  return (
    <Notice>
      <p>
        <b>{text.dependsOnSide}</b> {answerOf(other, variant)}
      </p>
    </Notice>
  );
}
