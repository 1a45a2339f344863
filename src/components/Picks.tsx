import type { ReactNode } from 'react';
import { Icon } from './Icon.js';
import './Picks.css';

interface Pick {
  readonly lead: string;
  readonly hint?: ReactNode;
  readonly isCurrent?: boolean;
  readonly onPick: () => void;
}

/** A few answers to a question, of which a tap picks one. */
export function Picks({ picks }: { readonly picks: readonly Pick[] }) {
  return (
    <ul className="picks">
      {picks.map(({ lead, hint, isCurrent, onPick }, at) => (
        <li key={at}>
          <button type="button" aria-current={isCurrent || undefined} onClick={onPick}>
            <b>{`${lead} `}</b>
            {hint && <span className="hint">{hint}</span>}
            <Icon name={isCurrent ? 'check' : 'next'} />
          </button>
        </li>
      ))}
    </ul>
  );
}
