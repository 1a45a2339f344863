import { useInsertionEffect, useLayoutEffect, useRef, useState } from 'react';
import { IMPORTED_PARTS } from '../screens/imported-parts.js';
import { english } from '../text/en/all.js';
import { type Attributes, attributesFrom, readChoice } from './attributes.js';
import { mountIn } from './mount.js';
import { showPictureIn } from './picture.js';
import { plainAnswer } from './plain-answer.js';
import type { RiskTutorProps } from './props.js';
import { siteFrom } from './opening.js';

/** The tutor, in a shadow root of its own. A server renders the answer as plain text. */
export function RiskTutor({ onVerdict, children, className, style, ...props }: RiskTutorProps) {
  const attributes = propsAsAttributes(props);
  const [isMounted, setMounted] = useState(false);
  const [tap, setTap] = useState<MouseEvent | null>(null);
  const host = useRef<HTMLDivElement>(null);
  const drawn = useRef('');
  const widget = useRef<ReturnType<typeof mountIn>>(null);

  useLayoutEffect(() => {
    if (!host.current) return;
    const key = JSON.stringify(attributes);
    if (!tap && !widget.current && readChoice(attributes, 'loading') === 'tap') {
      // Redraw only if the attributes changed, or the picture's button would lose the focus.
      if (drawn.current !== key) {
        showPictureIn(english.core.pictureWords)(host.current, attributes, async (event) =>
          setTap(event),
        );
      }
      drawn.current = key;
      return;
    }
    widget.current ??= mountIn(host.current, tap, IMPORTED_PARTS);
    widget.current.show(attributes, onVerdict);
    setMounted(true);
  }, [attributes, tap, onVerdict]);

  // Not a layout or passive effect: those also clean up when Suspense or Activity only hides it.
  useInsertionEffect(
    // React cannot unmount one root while it commits another.
    () => () => queueMicrotask(() => widget.current?.unmount()),
    [],
  );

  return (
    <div ref={host} className={className} style={style}>
      {!isMounted && (children ?? <Fallback attributes={attributes} />)}
    </div>
  );
}

function Fallback({ attributes }: { readonly attributes: Attributes }) {
  const { text, hash, linkText } = plainAnswer(attributes, english);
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
    // Join faces with commas, so that a negative one stays readable and can be reported.
    if ('length' in value) {
      return value.join(
        name === 'armies' || (props.view === 'battle' && name === 'defender') ? '-' : ',',
      );
    }
    return `${value.attacker ?? ''}-${value.defender ?? ''}`;
  });
}
