import { useId, useRef } from 'react';
import { moveFocus } from './focus.js';
import { numberOrText } from '../rules/typed.js';
import { Icon } from './Icon.js';
import './CountField.css';

interface Props {
  readonly label: string;
  /** Shown in the label's place, where that is too long. */
  readonly caption?: string;
  readonly placeholder?: string;
  readonly fewerLabel: string;
  readonly moreLabel: string;
  /** The text as typed. The parent validates it. */
  readonly value: string;
  readonly least?: number;
  readonly most?: number;
  readonly invalid?: boolean;
  /** `continues` is true for each keystroke after the first in one visit to the field. */
  readonly onChange: (typed: string, continues: boolean) => void;
}

export function CountField({
  label,
  caption,
  placeholder,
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
  const isTyping = useRef(false);

  function step(by: number) {
    const next = Math.min(most, Math.max(least, count + by));
    isTyping.current = false;
    // From a typed value outside the range, clamping must not turn a step up into a step down.
    if (Math.sign(next - count) === by) onChange(String(next), false);
  }

  /** Selects the number, so that typing replaces it instead of adding digits. */
  function selectAll({ currentTarget }: { readonly currentTarget: HTMLInputElement }) {
    isTyping.current = false;
    currentTarget.select();
  }

  return (
    <div className="count-field">
      <label className="label" htmlFor={id}>
        {caption ?? label}
      </label>
      <div className="count-field-box" data-invalid={invalid} data-repeats>
        <button type="button" aria-label={fewerLabel} onClick={() => step(-1)}>
          <Icon name="minus" />
        </button>
        <input
          id={id}
          inputMode="numeric"
          autoComplete="off"
          value={value}
          aria-invalid={invalid}
          aria-label={caption && label}
          placeholder={placeholder}
          enterKeyHint="done"
          onFocus={selectAll}
          onClick={selectAll}
          onKeyDown={({ key, currentTarget }) =>
            key === 'Enter' && moveFocus(currentTarget.closest<HTMLElement>('[tabindex]'))
          }
          onChange={({ target }) => {
            onChange(target.value, isTyping.current);
            isTyping.current = true;
          }}
        />
        <button type="button" aria-label={moreLabel} onClick={() => step(1)}>
          <Icon name="plus" />
        </button>
      </div>
    </div>
  );
}
