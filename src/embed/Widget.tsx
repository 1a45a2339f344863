import { useEffect, useEffectEvent, useLayoutEffect, useMemo, useState } from 'react';
import { addStyles } from '../components/styles.js';
import type { Host } from '../screens/context.js';
import { fairRandom } from '../screens/fair-random.js';
import { Tutor } from '../screens/Tutor.js';
import type { AddressFault } from '../store/state.js';
import type { TutorStore } from '../store/store.js';
import { type Attributes, chosen } from './attributes.js';
import { newVerdicts } from './new-verdict.js';
import { addressFrom, reportFault, siteFrom, storeOpenedAt } from './opening.js';
import type { VerdictDetail } from './verdict.js';
import css from './Widget.css?inline';

addStyles(css);

interface Props {
  readonly attributes: Attributes;
  readonly onVerdict?: (verdict: VerdictDetail) => void;
}

/** The tutor as a guest. Another address starts it afresh; another look or site does not. */
export function Widget(props: Props) {
  return <Visit key={JSON.stringify(addressFrom(props.attributes))} {...props} />;
}

function Visit({ attributes, onVerdict }: Props) {
  const [opened] = useState(() => {
    const address = addressFrom(attributes);
    return { store: storeOpenedAt(address), isWhole: address.view === '', random: fairRandom() };
  });
  const { store, isWhole, random } = opened;
  const site = siteFrom(attributes.site, document.baseURI);
  const [theme, layout, heading] = [
    chosen(attributes, 'theme'),
    chosen(attributes, 'layout'),
    chosen(attributes, 'heading'),
  ];
  const host = useMemo(
    (): Host => ({
      store,
      random,
      site,
      canBrowse: isWhole && layout !== 'board',
      wantsBoardOnly: layout === 'board',
      hasOwnHeading: heading === 'none',
    }),
    [store, random, site, isWhole, layout, heading],
  );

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

  return <Tutor host={host} theme={theme ?? 'auto'} />;
}

function useFault(store: TutorStore, part: AddressFault['part'], value: string | undefined) {
  useLayoutEffect(() => store.setState(reportFault(part, value)), [store, part, value]);
}
