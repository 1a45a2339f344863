import { Button } from '../../components/Button.js';
import { Notice } from '../../components/Notice.js';
import type { VariantId } from '../../rules/variant.js';
import { chooseVariant } from '../../store/settings.js';
import { askText as text } from '../../text/ask.js';
import { variantText } from '../../text/variants.js';
import { useAct, useVariant } from '../context.js';

/** Warns that the answer is not for the variant that the text names, and offers to switch. */
export function OtherVariants({ named }: { readonly named: readonly VariantId[] }) {
  const act = useAct();
  const variant = useVariant();
  if (named.length === 0) return null;
  return (
    <Notice urgent>
      <p>{text.otherVariant(variant)}</p>
      <div className="row" style={{ gap: '0 20px' }}>
        {named.map((id) => (
          <Button key={id} look="link" onClick={() => act(chooseVariant(id))}>
            {variantText.switchTo(id)}
          </Button>
        ))}
      </div>
    </Notice>
  );
}
