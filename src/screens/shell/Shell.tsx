import { Suspense } from 'react';
import { ErrorBoundary } from '../../components/ErrorBoundary.js';
import { addStyles } from '../../components/styles.js';
import { shellText as text } from '../../text/shell.js';
import { useHost, useTutor } from '../context.js';
import { Link } from '../shared/Link.js';
import { Faults } from './Faults.js';
import { Header } from './Header.js';
import { keepFocus } from './keep-focus.js';
import { Recovery } from './Recovery.js';
import { Screen } from './Screen.js';
import { useArrival } from './use-arrival.js';
import { WayBack } from './WayBack.js';
import css from './Shell.css?inline';

addStyles(css);

export function Shell() {
  const { canBrowse, fillsWindow, embedPage } = useHost();
  const place = useTutor(({ place: { view, subject } }) => `${view}/${subject}`);
  const { shell, main } = useArrival(place);
  // A host page has landmarks of its own.
  const Main = fillsWindow ? 'main' : 'div';

  return (
    <div ref={shell} className="shell" onClickCapture={keepFocus} onKeyDownCapture={keepFocus}>
      {canBrowse && <Header />}
      <Main ref={main} className="shell-main stack" tabIndex={-1}>
        {!canBrowse && <WayBack />}
        <Faults />
        <ErrorBoundary key={place} fallback={(retry) => <Recovery retry={retry} />}>
          <Suspense fallback={<p className="hint">{text.loading}</p>}>
            <Screen />
          </Suspense>
        </ErrorBoundary>
      </Main>
      {embedPage && (
        <footer className="shell-footer hint">
          <span>{text.trademark}</span>
          <Link to={{ view: 'embed' }}>{text.embed}</Link>
        </footer>
      )}
    </div>
  );
}
