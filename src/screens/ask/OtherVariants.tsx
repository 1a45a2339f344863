import { Notice } from '../../components/Notice.js';
import type { VariantId } from '../../rules/variant.js';
import { askText as text } from '../../text/ask.js';
import { useVariant } from '../context.js';
import { VariantSwitches } from '../shared/VariantSwitches.js';

/** Warns that the answer is not for the variant that the text names, and offers to switch. */
export function OtherVariants({ named }: { readonly named: readonly VariantId[] }) {
  const variant = useVariant();
  if (named.length === 0) return null;
  return (
    <Notice urgent>
      <p>{text.otherVariant(variant)}</p>
      <VariantSwitches variants={named} tight />
    </Notice>
  );
}
