import { useCallback, useLayoutEffect, useState } from 'react';
import { attributesFrom, type Attributes } from './attributes.js';
import { mountIn } from './mount.js';
import { plainAnswer } from './plain-answer.js';
import type { RiskTutorProps } from './props.js';
import { siteFrom } from './opening.js';

/** The tutor, in a shadow root of its own. A server renders the answer as plain text. */
export function RiskTutor({ onVerdict, children, className, style, ...props }: RiskTutorProps) {
  const attributes = propsAsAttributes(props);
  const [mounted, setMounted] = useState<ReturnType<typeof mountIn> | null>(null);
  const attach = useCallback((element: HTMLDivElement) => {
    const widget = mountIn(element);
    setMounted(widget);
    // React cannot unmount one root while it commits another.
    return () => queueMicrotask(widget.unmount);
  }, []);
  useLayoutEffect(() => mounted?.show(attributes, onVerdict));

  return (
    <div ref={attach} className={className} style={style}>
      {!mounted && (children ?? <Fallback attributes={attributes} />)}
    </div>
  );
}

function Fallback({ attributes }: { readonly attributes: Attributes }) {
  const { text, hash, linkText } = plainAnswer(attributes);
  const site = siteFrom(attributes.site);
  return (
    <p>
      <span>{`${text} `}</span>
      {site && <a href={site + hash}>{linkText}</a>}
    </p>
  );
}

export function propsAsAttributes(props: RiskTutorProps): Attributes {
  return attributesFrom((name) => {
    const value = props[name === 'stop-at' ? 'stopAt' : name];
    if (value === undefined || value === null) return null;
    if (typeof value !== 'object') return String(value);
    // Commas keep a negative face apart from its neighbor, for the check to name.
    if ('length' in value)
      return value.join(
        name === 'armies' || (props.view === 'battle' && name === 'defender') ? '-' : ',',
      );
    return `${value.attacker ?? ''}-${value.defender ?? ''}`;
  });
}
