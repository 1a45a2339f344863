import { useState, type ReactNode } from 'react';
import { Icon } from './Icon.js';

interface Props {
  readonly summary: string;
  readonly startsOpen?: boolean;
  /** Mounted only while open, so its code can load late. */
  readonly children: ReactNode;
}

export function Disclosure({ summary, startsOpen = false, children }: Props) {
  const [open, setOpen] = useState(startsOpen);
  return (
    <div className="disclosure">
      <button type="button" aria-expanded={open} onClick={() => setOpen(!open)}>
        {summary}
        <Icon name="next" />
      </button>
      {open && <div className="disclosure-body stack">{children}</div>}
    </div>
  );
}
