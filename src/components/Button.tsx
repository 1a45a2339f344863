import type { ComponentProps } from 'react';
import './Button.css';

interface Props extends Omit<ComponentProps<'button'>, 'className' | 'disabled'> {
  /** `main` takes the room of a primary button in a row of actions, without its color. */
  readonly look?: 'plain' | 'primary' | 'main' | 'quiet' | 'on-table' | 'bare' | 'link';
  /** Unlike `disabled`, this lets a button keep the keyboard's focus when it becomes unusable. */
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
