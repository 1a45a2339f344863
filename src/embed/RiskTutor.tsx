import { useLayoutEffect, useRef, useState } from 'react';
import { type Attributes, attributesFrom, chosen } from './attributes.js';
import { mountIn } from './mount.js';
import { showPicture } from './picture.js';
import { plainAnswer } from './plain-answer.js';
import type { RiskTutorProps } from './props.js';
import { siteFrom } from './opening.js';

/** The tutor, in a shadow root of its own. A server renders the answer as plain text. */
export function RiskTutor({ onVerdict, children, className, style, ...props }: RiskTutorProps) {
  const attributes = propsAsAttributes(props);
  const [mounted, setMounted] = useState<ReturnType<typeof mountIn> | null>(null);
  const [isTapped, setTapped] = useState(false);
  const waits = !isTapped && !mounted && chosen(attributes, 'loading') === 'tap';
  const host = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    if (waits || !host.current) return undefined;
    const widget = mountIn(host.current);
    if (isTapped) widget.focus();
    setMounted(widget);
    // React cannot unmount one root while it commits another.
    return () => queueMicrotask(widget.unmount);
  }, [waits, isTapped]);
  useLayoutEffect(() => {
    if (waits && host.current) showPicture(host.current, attributes, () => setTapped(true));
    else mounted?.show(attributes, onVerdict);
  });

  return (
    <div ref={host} className={className} style={style}>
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
    if ('length' in value) {
      return value.join(
        name === 'armies' || (props.view === 'battle' && name === 'defender') ? '-' : ',',
      );
    }
    return `${value.attacker ?? ''}-${value.defender ?? ''}`;
  });
}
