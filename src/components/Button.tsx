import type { ComponentProps } from 'react';
import { addStyles } from './styles.js';
import css from './Button.css?inline';

addStyles(css);

interface Props extends Omit<ComponentProps<'button'>, 'className' | 'disabled'> {
  readonly look?: 'plain' | 'primary' | 'accent' | 'link';
  /** Unlike `disabled`, this keeps the keyboard's focus on a button that has just run out of use. */
  readonly unavailable?: boolean;
}

export function Button({ look = 'plain', unavailable = false, onClick, ...rest }: Props) {
  return (
    <button
      type="button"
      className={`button ${look}`}
      aria-disabled={unavailable || undefined}
      onClick={unavailable ? undefined : onClick}
      {...rest}
    />
  );
}
