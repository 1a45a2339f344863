import {
  Suspense,
  useInsertionEffect,
  useLayoutEffect,
  useRef,
  useState,
  useSyncExternalStore,
} from 'react';
import { ErrorBoundary } from 'react-error-boundary';
import { forgetFailures } from '../components/parts.js';
import { IMPORTED_PARTS } from '../screens/imported-parts.js';
import { english } from '../text/en/all.js';
import { type Attributes, attributesFrom, languageFrom, readChoice } from './attributes.js';
import { mountIn } from './mount.js';
import { MODULES } from './modules.js';
import { type ShowPicture, showPictureIn } from './picture.js';
import { plainAnswer } from './plain-answer.js';
import type { RiskTutorProps } from './props.js';
import { siteFrom } from './opening.js';
import { readWholeWords } from './whole-words.js';

/** The English words are here for the plain answer, so the tutor need not wait for them. */
const PARTS = {
  ...IMPORTED_PARTS,
  en: {
    ...IMPORTED_PARTS.en,
    core: () => english.core,
    panels: () => english.panels,
    rules: () => english.rules,
    learn: () => english.learn,
  },
};
const neverChanges = () => () => {};

/** The tutor, in a shadow root of its own. A server renders the answer as plain text. */
export function RiskTutor({ onVerdict, children, className, style, ...props }: RiskTutorProps) {
  const attributes = propsAsAttributes(props);
  const [isMounted, setMounted] = useState(false);
  const [tap, setTap] = useState<MouseEvent | null>(null);
  const waitsForTap = readChoice(attributes, 'loading') === 'tap';
  // Otherwise the tutor shows at once, and no plain answer is needed.
  const isFromServer = useSyncExternalStore(
    neverChanges,
    () => false,
    () => true,
  );
  const host = useRef<HTMLDivElement>(null);
  const drawn = useRef('');
  const widget = useRef<ReturnType<typeof mountIn>>(null);

  useLayoutEffect(() => {
    if (!host.current) return;
    const key = JSON.stringify(attributes);
    if (!tap && !widget.current && waitsForTap) {
      // Redraw only if the attributes changed, or the picture's button would lose the focus.
      if (drawn.current !== key) {
        const element = host.current;
        const draw = (show: ShowPicture) => {
          if (drawn.current === key && !widget.current) {
            show(element, attributes, async (event) => setTap(event));
          }
        };
        drawn.current = key;
        const language = languageFrom(attributes);
        if (language === 'en') draw(showPictureIn(english.panels.pictureWords));
        else {
          MODULES.loadPicture(language).then(draw, () =>
            draw(showPictureIn(english.panels.pictureWords)),
          );
        }
      }
      return;
    }
    widget.current ??= mountIn(host.current, tap, PARTS);
    widget.current.show(attributes, onVerdict);
    setMounted(true);
  }, [attributes, tap, waitsForTap, onVerdict]);

  // Not a layout or passive effect: those also clean up when Suspense or Activity only hides it.
  useInsertionEffect(
    // React cannot unmount one root while it commits another.
    () => () => queueMicrotask(() => widget.current?.unmount()),
    [],
  );

  return (
    <div ref={host} className={className} style={style}>
      {!isMounted &&
        (isFromServer || waitsForTap) &&
        (children ?? <Fallback attributes={attributes} />)}
    </div>
  );
}

/** English is at hand. Another language may be slow or fail, and neither must reach the host's tree. */
function Fallback({ attributes }: { readonly attributes: Attributes }) {
  const answer = <PlainAnswer attributes={attributes} />;
  if (languageFrom(attributes) === 'en') return answer;
  return (
    <ErrorBoundary fallback={null} onError={forgetFailures}>
      <Suspense>{answer}</Suspense>
    </ErrorBoundary>
  );
}

function PlainAnswer({ attributes }: { readonly attributes: Attributes }) {
  const { text, hash, linkText } = plainAnswer(
    attributes,
    readWholeWords(languageFrom(attributes)),
  );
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
