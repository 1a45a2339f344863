import { type ComponentType, lazy, type ReactNode, Suspense, useState } from 'react';
import { ErrorBoundary } from 'react-error-boundary';
import { Button } from '../components/Button.js';
import { Notice } from '../components/Notice.js';
import { forgetFailures, useWords } from '../components/parts.js';
import { useHost } from './context.js';

/**
 * A component whose code loads when it is first shown. If that fails, the failure stays in its
 * place, and the code is asked for again the next time. `standIn` shows while it is not there.
 */
export function late<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
  standIn?: (props: Props) => ReactNode,
) {
  const request = () => lazy(async () => ({ default: await load() }));
  let Loaded: ComponentType<Props> = request();
  const Latest = (props: Props) => <Loaded {...props} />;

  function Late(props: Props) {
    const waiting = standIn?.(props);
    return (
      // React remembers a failed `lazy` for good.
      <Recoverable onError={() => (Loaded = request())} standIn={waiting}>
        <Suspense fallback={waiting ?? <Loading />}>
          <Latest {...props} />
        </Suspense>
      </Recoverable>
    );
  }

  /** Fetches it ahead of the tap that shows it. A failure here waits to be met then. */
  Late.preload = () =>
    void load().then(
      (component) => (Loaded = component),
      () => {},
    );
  return Late;
}

export function Loading() {
  const { shellText } = useWords();
  return (
    <p className="hint" aria-busy="true">
      {shellText.loading}
    </p>
  );
}

interface RecoverableProps {
  readonly onError?: () => void;
  readonly standIn?: ReactNode;
  readonly children: ReactNode;
}

/** Where what it holds fails, it offers another try. */
export function Recoverable({ onError, standIn, children }: RecoverableProps) {
  const { recoveryText: text } = useWords();
  const { reload, renew } = useHost();
  const [tries, setTries] = useState(0);
  const recovery = (
    <Notice tone="bad" label={text.heading} urgent>
      <p>{text.advice}</p>
      <div className="row">
        <Button onClick={() => setTries(tries + 1)}>{text.retry}</Button>
        {/* Some browsers remember a failed script until the page is loaded again. */}
        {reload && tries > 0 && (
          <Button look="primary" onClick={reload}>
            {text.reload}
          </Button>
        )}
      </div>
    </Notice>
  );
  return (
    <ErrorBoundary
      onError={() => {
        forgetFailures();
        onError?.();
        renew?.(tries > 0);
      }}
      resetKeys={[tries]}
      fallback={standIn ?? recovery}
    >
      {children}
    </ErrorBoundary>
  );
}
