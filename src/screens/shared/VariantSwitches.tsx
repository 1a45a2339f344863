import { useWords } from '../../components/parts.js';
import { Button } from '../../components/Button.js';
import type { VariantId } from '../../rules/variant.js';
import { answerBy, chooseVariant } from '../../store/settings.js';
import { useAct, useTutor } from '../context.js';
import './VariantSwitches.css';

interface Props {
  readonly variants: readonly VariantId[];
}

export function VariantSwitches({ variants }: Props) {
  const { variantText } = useWords();
  const act = useAct();
  const choose = useTutor((state) => state.page.view === 'ask') ? answerBy : chooseVariant;
  return (
    <div className="row variant-switches">
      {variants.map((id) => (
        <Button key={id} look="quiet" onClick={() => act(choose(id))}>
          {variantText.switchTo(id)}
        </Button>
      ))}
    </div>
  );
}
