import { use } from 'react';
import { usePanelWords, useWords } from '../../components/parts.js';
import { Button } from '../../components/Button.js';
import { Notice } from '../../components/Notice.js';
import { isSpecial } from '../../rules/edition.js';
import { isStandard, type VariantId } from '../../rules/variant.js';
import { chooseVariant } from '../../store/settings.js';
import { NamedRules, useAct } from '../context.js';

/** Names any dice rules but the classic ones, and offers to leave a special battle. */
export function VariantNote({ variant }: { readonly variant: VariantId }) {
  const { variantText } = useWords();
  const { VARIANT_TEXT, variantNoteText: text } = usePanelWords();
  const act = useAct();
  const isOnlyAsked = use(NamedRules) !== null;
  if (isStandard(variant)) return null;
  return (
    <Notice tone="quiet">
      <p>
        <b>{text.inForce(variant)}</b>
        <span>{` ${text.source(variant)} ${VARIANT_TEXT[variant].limits ?? ''}`}</span>
      </p>
      {isSpecial(variant) && !isOnlyAsked && (
        <Button look="quiet" onClick={() => act(chooseVariant('classic'))}>
          {variantText.backToUsual}
        </Button>
      )}
    </Notice>
  );
}
