import { useEffect, useEffectEvent, useLayoutEffect, useMemo, useRef, useState } from 'react';
import type { Host, Parts } from '../screens/context.js';
import { fairRandom } from '../screens/fair-random.js';
import { Tutor } from '../screens/Tutor.js';
import { parseHash } from '../store/links/address.js';
import { NOTHING_LEARNED } from '../store/learn/state.js';
import { hashOf } from '../store/links/write.js';
import type { Fault } from '../store/page.js';
import type { TutorStore } from '../store/store.js';
import { unlessEnglish } from '../text/language.js';
import { addressFrom, type Attributes, languageFrom, readChoice } from './attributes.js';
import type { Renewal } from './define-element.js';
import { newVerdicts } from './new-verdict.js';
import { rollIn } from './drawn-roll.js';
import { withPlayback, reportFault, siteFrom, storeOpenedAt } from './opening.js';
import type { VerdictDetail } from './verdict.js';
import './Widget.css';

interface Props {
  readonly attributes: Attributes;
  /** The tap that opened the widget from its picture, if any. It then plays its explanation. */
  readonly tap: MouseEvent | null;
  readonly keys: HTMLElement;
  readonly parts: Parts;
  readonly renewal?: Renewal | undefined;
  readonly onVerdict?: (verdict: VerdictDetail) => void;
}

/** The tutor inside another page. A new address resets it; a new theme, layout or site does not. */
export function Widget(props: Props) {
  const key = JSON.stringify(addressFrom(props.attributes));
  const [first] = useState(key);
  const isFirst = key === first;
  return (
    <Visit
      key={key}
      {...props}
      tap={isFirst ? props.tap : null}
      resumeAt={isFirst ? props.renewal?.hash : undefined}
    />
  );
}

function Visit(props: Props & { readonly resumeAt: string | undefined }) {
  const { attributes, tap, keys, parts, renewal, resumeAt, onVerdict } = props;
  const [opened] = useState(() => {
    const address = addressFrom(attributes);
    const opening = tap && rollIn(attributes) ? withPlayback(address) : address;
    return {
      store: storeOpenedAt(resumeAt ? parseHash(resumeAt) : opening, languageFrom(attributes)),
      isWhole: address.view === '',
      random: fairRandom(),
    };
  });
  const { store, isWhole, random } = opened;
  const site = siteFrom(attributes.site, document.baseURI);
  const [theme, layout, heading] = [
    readChoice(attributes, 'theme'),
    readChoice(attributes, 'layout'),
    readChoice(attributes, 'heading'),
  ];
  const host = useMemo(
    (): Host => ({
      store,
      random,
      site,
      keys,
      parts,
      openingTap: tap,
      canBrowse: isWhole && layout !== 'board',
      wantsBoardOnly: layout === 'board',
      hasOwnHeading: heading === 'none',
      renew(isAsked) {
        const state = store.getState();
        // Renewing keeps only the link, so with a game begun, or a second failure, wait to be asked.
        if (isAsked || !(state.game.hasBegun || state.learn !== NOTHING_LEARNED || renewal?.hash)) {
          renewal?.renew(hashOf(state));
        }
      },
    }),
    [store, random, site, keys, parts, tap, isWhole, layout, heading, renewal],
  );

  const language = languageFrom(attributes);
  const lastLanguage = useRef(language);
  useLayoutEffect(() => {
    if (language !== lastLanguage.current) store.setState({ language: unlessEnglish(language) });
    lastLanguage.current = language;
  }, [store, language]);

  useFault(store, 'theme', theme ? undefined : attributes.theme);
  useFault(store, 'site', site ? undefined : attributes.site);
  useFault(store, 'layout', layout ? undefined : attributes.layout);
  useFault(store, 'heading', heading ? undefined : attributes.heading);

  const announce = useEffectEvent((verdict: VerdictDetail) => onVerdict?.(verdict));
  useEffect(
    () =>
      store.subscribe((state, before) => {
        for (const losses of newVerdicts(state, before)) announce({ losses: { ...losses } });
      }),
    [store],
  );

  return <Tutor host={host} theme={theme ?? 'auto'} standIn={<slot aria-busy />} />;
}

function useFault(store: TutorStore, part: Fault['part'], value: string | undefined) {
  useLayoutEffect(() => store.setState(reportFault(part, value)), [store, part, value]);
}
