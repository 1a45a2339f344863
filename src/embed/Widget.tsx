import { useEffect, useEffectEvent, useLayoutEffect, useMemo, useState } from 'react';
import { addStyles } from '../components/styles.js';
import type { Host } from '../screens/context.js';
import { fairRandom } from '../screens/fair-random.js';
import { Tutor } from '../screens/Tutor.js';
import type { Fault } from '../store/page.js';
import type { TutorStore } from '../store/store.js';
import { addressFrom, type Attributes, chosen } from './attributes.js';
import { newVerdicts } from './new-verdict.js';
import { rollIn } from './drawn-roll.js';
import { playing, reportFault, siteFrom, storeOpenedAt } from './opening.js';
import type { VerdictDetail } from './verdict.js';
import css from './Widget.css?inline';

addStyles(css);

interface Props {
  readonly attributes: Attributes;
  /** It stood as a picture until then, and so begins by playing its explanation. */
  readonly wasTapped: boolean;
  readonly keys: HTMLElement;
  readonly onVerdict?: (verdict: VerdictDetail) => void;
}

/** The tutor as a guest. Another address starts it afresh; another look or site does not. */
export function Widget(props: Props) {
  const key = JSON.stringify(addressFrom(props.attributes));
  const [first] = useState(key);
  return <Visit key={key} {...props} wasTapped={props.wasTapped && key === first} />;
}

function Visit({ attributes, wasTapped, keys, onVerdict }: Props) {
  const [opened] = useState(() => {
    const address = addressFrom(attributes);
    const opening = wasTapped && rollIn(attributes) ? playing(address) : address;
    return { store: storeOpenedAt(opening), isWhole: address.view === '', random: fairRandom() };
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
      keys,
      canBrowse: isWhole && layout !== 'board',
      wantsBoardOnly: layout === 'board',
      hasOwnHeading: heading === 'none',
    }),
    [store, random, site, keys, isWhole, layout, heading],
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

function useFault(store: TutorStore, part: Fault['part'], value: string | undefined) {
  useLayoutEffect(() => store.setState(reportFault(part, value)), [store, part, value]);
}
