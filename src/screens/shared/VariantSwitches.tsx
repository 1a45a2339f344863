import { Button } from '../../components/Button.js';
import { addStyles } from '../../components/styles.js';
import type { VariantId } from '../../rules/variant.js';
import { chooseVariant } from '../../store/settings.js';
import { variantText } from '../../text/variants.js';
import { useAct } from '../context.js';
import css from './VariantSwitches.css?inline';

addStyles(css);

interface Props {
  readonly variants: readonly VariantId[];
}

export function VariantSwitches({ variants }: Props) {
  const act = useAct();
  return (
    <div className="row variant-switches">
      {variants.map((id) => (
        <Button key={id} look="link" onClick={() => act(chooseVariant(id))}>
          {variantText.switchTo(id)}
        </Button>
      ))}
    </div>
  );
}
