import { m } from 'framer-motion';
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
      <m.s
        key={belief}
        animate={{ backgroundSize: ['0% 2px', '100% 2px'] }}
        transition={{ delay: 0.2, duration: 0.6, ease: 'easeOut' }}
      >
        {belief}
      </m.s>
      <span className="unseen">{` ${text.notSo}`}</span>
      <span>{` ${truth} `}</span>
      {children}
    </p>
  );
}

export function Callout(props: Props) {
  return (
    <m.div
      key={props.belief}
      className="notice callout"
      part="callout call-out"
      role="note"
      aria-label={text.label}
      animate={{ scale: [0.94, 1] }}
    >
      <p className="eyebrow" aria-hidden="true">
        {text.label}
      </p>
      <Correction {...props} />
    </m.div>
  );
}
