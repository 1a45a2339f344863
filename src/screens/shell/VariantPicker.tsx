import { Icon } from '../../components/Icon.js';
import { addStyles } from '../../components/styles.js';
import { VARIANT_IDS, isStandard, isVariantId } from '../../rules/variant.js';
import { chooseVariant } from '../../store/settings.js';
import { VARIANT_NAMES, variantText } from '../../text/variants.js';
import { useAct, useTutor } from '../context.js';
import css from './VariantPicker.css?inline';

addStyles(css);

export function VariantPicker() {
  const act = useAct();
  const variant = useTutor((state) => state.variant);

  return (
    <div className="variant-picker" data-classic={isStandard(variant)}>
      <select
        aria-label={variantText.control}
        value={variant}
        onChange={({ target: { value } }) => isVariantId(value) && act(chooseVariant(value))}
      >
        {!isVariantId(variant) && <option value={variant}>{variantText.unknown}</option>}
        {VARIANT_IDS.map((id) => (
          <option key={id} value={id}>
            {VARIANT_NAMES[id]}
          </option>
        ))}
      </select>
      <Icon name="next" />
    </div>
  );
}
