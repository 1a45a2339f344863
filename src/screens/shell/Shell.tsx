import type { SyntheticEvent } from 'react';
import { ErrorBoundary } from '../../components/ErrorBoundary.js';
import { addStyles } from '../../components/styles.js';
import { shellText as text } from '../../text/shell.js';
import { useHost, useTutor } from '../context.js';
import { Recovery } from '../late.js';
import { EmbedLink } from '../shared/EmbedLink.js';
import { useSlipGuard } from '../slip-guard.js';
import { Awake } from './Awake.js';
import { BackButton } from './BackButton.js';
import { Faults } from './Faults.js';
import { Header } from './Header.js';
import { Unsaved } from './Unsaved.js';
import { Screen } from './Screen.js';
import { useArrival } from './use-arrival.js';
import css from './Shell.css?inline';

addStyles(css);

export function Shell() {
  const { canBrowse, fillsWindow, embedPage } = useHost();
  const place = useTutor(({ place: { view, subject } }) => `${view}/${subject}`);
  const view = useTutor((state) => state.place.view);
  const { shell, main } = useArrival(place);
  useSlipGuard(place);
  // A host page has landmarks of its own.
  const Main = fillsWindow ? 'main' : 'div';

  return (
    <div ref={shell} className="shell" onClickCapture={keepFocus} onKeyDownCapture={keepFocus}>
      <Awake />
      {canBrowse && <Header />}
      <Main ref={main} className="shell-main" tabIndex={-1}>
        {!canBrowse && <BackButton />}
        <Faults />
        <Unsaved />
        <ErrorBoundary key={view} fallback={(failure) => <Recovery {...failure} />}>
          <Screen />
        </ErrorBoundary>
      </Main>
      {embedPage && (
        <footer className="shell-footer hint">
          <span>{text.trademark}</span>
          <EmbedLink />
        </footer>
      )}
    </div>
  );
}

/**
 * Where using a control removes it, hands the focus to the nearest part of the screen that is left.
 * It would otherwise fall to the page's body, which for a widget is outside the tutor.
 */
function keepFocus({ nativeEvent, currentTarget: shell }: SyntheticEvent) {
  const [control, ...around] = nativeEvent.composedPath().filter((it) => it instanceof HTMLElement);
  const isByKeyboard = !(nativeEvent instanceof MouseEvent) || nativeEvent.detail === 0;
  // By then the screen is redrawn, and may have placed the focus itself.
  setTimeout(() => {
    const { activeElement, body } = shell.ownerDocument;
    if (control?.isConnected || !shell.isConnected || activeElement !== body) return;
    const nearest = around.find((element) => element.isConnected && element.tabIndex < 0);
    nearest?.setAttribute('tabindex', '-1');
    nearest?.toggleAttribute('data-by-keyboard', isByKeyboard);
    nearest?.focus({ preventScroll: true });
  });
}
