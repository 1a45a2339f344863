import { Button } from '../../components/Button.js';
import { addStyles } from '../../components/styles.js';
import type { VariantId } from '../../rules/variant.js';
import { answerBy, chooseVariant } from '../../store/settings.js';
import { variantText } from '../../text/variants.js';
import { useAct, useTutor } from '../context.js';
import css from './VariantSwitches.css?inline';

addStyles(css);

interface Props {
  readonly variants: readonly VariantId[];
}

export function VariantSwitches({ variants }: Props) {
  const act = useAct();
  const choose = useTutor((state) => state.page.view === 'ask') ? answerBy : chooseVariant;
  return (
    <div className="row variant-switches">
      {variants.map((id) => (
        <Button key={id} look="link" onClick={() => act(choose(id))}>
          {variantText.switchTo(id)}
        </Button>
      ))}
    </div>
  );
}
