import { useId } from 'react';
import { numberOrText } from '../store/typed.js';
import { Icon } from './Icon.js';
import { addStyles } from './styles.js';
import css from './CountField.css?inline';

addStyles(css);

interface Props {
  readonly label: string;
  readonly fewerLabel: string;
  readonly moreLabel: string;
  /** As typed: whoever owns it says what is wrong with it. */
  readonly value: string;
  readonly least?: number;
  readonly most?: number;
  readonly invalid?: boolean;
  readonly onChange: (typed: string) => void;
}

export function CountField({
  label,
  fewerLabel,
  moreLabel,
  value,
  least = 1,
  most = Infinity,
  invalid = false,
  onChange,
}: Props) {
  const id = useId();
  const count = Math.round(Number(numberOrText(value))) || 0;
  const step = (by: number) => onChange(String(Math.min(most, Math.max(least, count + by))));

  return (
    <div className="count-field">
      <label className="label" htmlFor={id}>
        {label}
      </label>
      <div className="count-field-box" data-invalid={invalid}>
        <button type="button" aria-label={fewerLabel} onClick={() => step(-1)}>
          <Icon name="minus" />
        </button>
        <input
          id={id}
          inputMode="numeric"
          autoComplete="off"
          value={value}
          aria-invalid={invalid}
          onChange={(event) => onChange(event.target.value)}
        />
        <button type="button" aria-label={moreLabel} onClick={() => step(1)}>
          <Icon name="plus" />
        </button>
      </div>
    </div>
  );
}
