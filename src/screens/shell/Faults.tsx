import { Button } from '../../components/Button.js';
import { Notice } from '../../components/Notice.js';
import { isBoxId } from '../../rules/box.js';
import { isVariantId } from '../../rules/variant.js';
import { dismissFaults } from '../../store/navigation.js';
import { dropUnknownRules } from '../../store/settings.js';
import { boxText } from '../../text/boxes.js';
import { addressText, shellText } from '../../text/shell.js';
import { explain } from '../../text/violations.js';
import { useAct, useTutor } from '../context.js';

/** What was wrong with the link or the attributes. */
export function Faults() {
  const act = useAct();
  const faults = useTutor((state) => state.faults);
  const unknown = useTutor(({ box, variant }) => {
    if (box !== null && !isBoxId(box)) return boxText.unknown(box);
    return isVariantId(variant) ? null : explain({ code: 'unknown-variant', value: variant });
  });
  if (!unknown && faults.length === 0) return null;

  return (
    <Notice tone="bad" label={addressText.label} urgent>
      {faults.map(({ part, value }, at) => (
        <p key={at}>{addressText[part](value)}</p>
      ))}
      {unknown && <p>{unknown}</p>}
      <Button look="link" onClick={() => act(unknown ? dropUnknownRules : dismissFaults)}>
        {unknown ? addressText.goOn : shellText.dismiss}
      </Button>
    </Notice>
  );
}
