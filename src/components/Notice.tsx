import type { ReactNode } from 'react';
import './Notice.css';

interface Props {
  readonly tone?: 'note' | 'bad' | 'good' | 'quiet';
  readonly label?: string;
  /** Read out as soon as it appears. */
  readonly urgent?: boolean;
  readonly children: ReactNode;
}

export function Notice({ tone = 'note', label, urgent = false, children }: Props) {
  return (
    <div className={`notice ${tone}`} role={urgent ? 'alert' : undefined}>
      {label && <p className="eyebrow">{label}</p>}
      {children}
    </div>
  );
}
