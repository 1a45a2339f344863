import type { ReactNode } from 'react';
import { calloutText as text } from '../text/misconceptions.js';
import { addStyles } from './styles.js';
import noticeCss from './Notice.css?inline';
import css from './Callout.css?inline';

addStyles(noticeCss);
addStyles(css);

interface Props {
  readonly belief: string;
  readonly truth: string;
  /** Where the truth is written. */
  readonly children?: ReactNode;
}

/** A false belief, struck through, and what is true instead. */
export function Correction({ belief, truth, children }: Props) {
  return (
    <p className="correction">
      <s key={belief}>{belief}</s>
      <span className="unseen">{` ${text.notSo}`}</span>
      <span>{` ${truth} `}</span>
      {children}
    </p>
  );
}

export function Callout(props: Props) {
  return (
    <div
      key={props.belief}
      className="notice callout"
      part="callout"
      role="note"
      aria-label={text.label}
    >
      <p className="eyebrow" aria-hidden="true">
        {text.label}
      </p>
      <Correction {...props} />
    </div>
  );
}
