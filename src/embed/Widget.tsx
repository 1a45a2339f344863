import { useEffect, useEffectEvent, useLayoutEffect, useMemo, useState } from 'react';
import { addStyles } from '../components/styles.js';
import type { Host } from '../screens/context.js';
import { fairRandom } from '../screens/fair-random.js';
import { Tutor } from '../screens/Tutor.js';
import type { Attributes } from './attributes.js';
import { newVerdicts } from './new-verdict.js';
import { addressFrom, reportFault, siteFrom, storeOpenedAt, themeFrom } from './opening.js';
import type { VerdictDetail } from './verdict.js';
import css from './Widget.css?inline';

addStyles(css);

interface Props {
  readonly attributes: Attributes;
  readonly onVerdict?: (verdict: VerdictDetail) => void;
}

/** The tutor as a guest. Another address starts it afresh; another theme or site does not. */
export function Widget(props: Props) {
  return <Visit key={JSON.stringify(addressFrom(props.attributes))} {...props} />;
}

function Visit({ attributes, onVerdict }: Props) {
  const [opened] = useState(() => {
    const address = addressFrom(attributes);
    return { store: storeOpenedAt(address), canBrowse: address.view === '', random: fairRandom() };
  });
  const { store } = opened;
  const theme = themeFrom(attributes.theme);
  const site = siteFrom(attributes.site, document.baseURI);
  const host = useMemo((): Host => ({ ...opened, site }), [opened, site]);

  const badTheme = theme ? undefined : attributes.theme;
  const badSite = site ? undefined : attributes.site;
  useLayoutEffect(() => store.setState(reportFault('theme', badTheme)), [store, badTheme]);
  useLayoutEffect(() => store.setState(reportFault('site', badSite)), [store, badSite]);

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
