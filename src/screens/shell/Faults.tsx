import { Button } from '../../components/Button.js';
import { Notice } from '../../components/Notice.js';
import { isVariantId } from '../../rules/variant.js';
import { dismissFaults } from '../../store/navigation.js';
import { chooseVariant } from '../../store/settings.js';
import { addressText, shellText } from '../../text/shell.js';
import { variantText } from '../../text/variants.js';
import { explain } from '../../text/violations.js';
import { useAct, useTutor } from '../context.js';

/** What was wrong with the link or the attributes. */
export function Faults() {
  const act = useAct();
  const faults = useTutor((state) => state.faults);
  const variant = useTutor((state) => state.variant);
  const isKnown = isVariantId(variant);
  if (isKnown && faults.length === 0) return null;

  return (
    <Notice tone="bad" label={addressText.label} urgent>
      {faults.map(({ part, value }, at) => (
        <p key={at}>{addressText[part](value)}</p>
      ))}
      {!isKnown && <p>{explain({ code: 'unknown-variant', value: variant })}</p>}
      <Button look="link" onClick={() => act(isKnown ? dismissFaults : chooseVariant('classic'))}>
        {isKnown ? shellText.dismiss : variantText.switchTo('classic')}
      </Button>
    </Notice>
  );
}
