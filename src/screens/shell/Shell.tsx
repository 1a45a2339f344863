import { type ReactNode, Suspense, type SyntheticEvent, useEffect, useRef } from 'react';
import { useWords } from '../../components/parts.js';
import { bringIntoView, moveFocus } from '../../components/focus.js';
import { lacksRules } from '../../store/page.js';
import { useHost, useTutor } from '../context.js';
import { late, Recoverable } from '../late.js';
import { EmbedLink } from '../shared/EmbedLink.js';
import { Awake } from './Awake.js';
import { BackButton } from './BackButton.js';
import { Faults } from './Faults.js';
import { Header } from './Header.js';
import { LinkRules } from './LinkRules.js';
import { Unsaved } from './Unsaved.js';
import { Screen } from './Screen.js';
import './Shell.css';

const Update = late(
  async () => (await import('./Update.js')).Update,
  () => false,
);

export function Shell({ notice }: { readonly notice: ReactNode }) {
  const { shellText: text } = useWords();
  const { canBrowse, fillsWindow, embedPage } = useHost();
  const place = useTutor(({ page: { view, subject } }) => `${view}/${subject}`);
  const view = useTutor((state) => state.page.view);
  const hasFaults = useTutor((state) => state.page.faults.length > 0);
  const isBlocked = useTutor((state) => lacksRules(state.page));
  const hasUpdate = useTutor((state) => state.hasUpdate);
  // Hold back the offer to update during a lesson, since a reload would lose a half-given answer.
  const isMidTask = useTutor(({ page: { subject } }) => view === 'learn' && subject !== null);
  const top = useRef<HTMLSpanElement>(null);
  const previous = useRef(place);
  useEffect(() => {
    if (previous.current !== place) bringIntoView(top.current, { behavior: 'instant' });
    previous.current = place;
  }, [place]);
  // A host page has landmarks of its own.
  const Main = fillsWindow ? 'main' : 'div';

  return (
    <div className="shell" onClickCapture={keepFocus} onKeyDownCapture={keepFocus}>
      <span ref={top} className="shell-top" />
      <Awake />
      {canBrowse && <Header />}
      <Main className="shell-main" tabIndex={-1}>
        {!canBrowse && <BackButton />}
        {hasUpdate && !isMidTask && <Update />}
        {notice}
        {hasFaults && (
          <Recoverable>
            <Suspense>
              <Faults />
            </Suspense>
          </Recoverable>
        )}
        <Unsaved />
        {!isBlocked && (
          <Recoverable key={view}>
            <LinkRules />
            <Screen />
          </Recoverable>
        )}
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
  const [control, ...around] = nativeEvent.composedPath() as HTMLElement[];
  const isByKeyboard = !(nativeEvent as UIEvent).detail;
  // Wait until the screen is redrawn, since it may have placed the focus itself.
  setTimeout(() => {
    const { activeElement, body } = shell.ownerDocument;
    if (control?.isConnected || !shell.isConnected || activeElement !== body) return;
    const nearest = around.find((element) => element.isConnected && element.tabIndex < 0);
    nearest?.setAttribute('tabindex', '-1');
    nearest?.toggleAttribute('data-by-keyboard', isByKeyboard);
    moveFocus(nearest);
  });
}
