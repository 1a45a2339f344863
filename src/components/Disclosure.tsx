import { useState, type ReactNode } from 'react';
import { Icon } from './Icon.js';
import './Disclosure.css';

interface Props {
  readonly summary: string;
  /** Also opens the disclosure if it turns true later, as when a new link fills its content. */
  readonly startsOpen?: boolean;
  /** Mounted only while open, so its code can load late. */
  readonly children: ReactNode;
}

export function Disclosure({ summary, startsOpen = false, children }: Props) {
  const [open, setOpen] = useState(startsOpen);
  const [startedOpen, setStartedOpen] = useState(startsOpen);
  if (startsOpen !== startedOpen) {
    setStartedOpen(startsOpen);
    if (startsOpen) setOpen(true);
  }

  return (
    <div className="disclosure">
      <button type="button" aria-expanded={open} onClick={() => setOpen(!open)}>
        <span>{summary}</span>
        <Icon name="next" />
      </button>
      {open && <div className="disclosure-body stack">{children}</div>}
    </div>
  );
}
