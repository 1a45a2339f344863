import { Notice } from '../../components/Notice.js';
import { isStandard, type VariantId } from '../../rules/variant.js';
import { VARIANT_TEXT, variantText } from '../../text/variants.js';

/** Says which rules are in force, unless they are the classic ones. */
export function VariantNote({ variant }: { readonly variant: VariantId }) {
  if (isStandard(variant)) return null;
  return (
    <Notice tone="quiet">
      <p>
        <b>{variantText.inForce(variant)}</b>
        <span>{` ${variantText.source(variant)} ${VARIANT_TEXT[variant].limits ?? ''}`}</span>
      </p>
    </Notice>
  );
}
