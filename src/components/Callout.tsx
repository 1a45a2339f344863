import type { ReactNode } from 'react';
import { useWords } from './parts.js';
import './Notice.css';
import './Callout.css';

interface Props {
  /** Empty for a mistake that comes from no false belief. */
  readonly belief: string;
  readonly truth: string;
  /** The citation for `truth`. */
  readonly children?: ReactNode;
}

/** What is true, and after it the false belief, struck through. */
export function Correction({ belief, truth, children }: Props) {
  const { calloutText: text } = useWords();
  return (
    <p className="correction">
      <b>{`${truth} `}</b>
      {belief && (
        <>
          <span>{`${text.notSo} `}</span>
          <s key={belief}>{belief}</s>
          <span> </span>
        </>
      )}
      {children}
    </p>
  );
}

export function Callout(props: Props) {
  const { calloutText: text } = useWords();
  return (
    <div
      key={props.belief}
      className="notice callout"
      part="callout"
      role="note"
      aria-label={text.label}
    >
      <Correction {...props} />
    </div>
  );
}
