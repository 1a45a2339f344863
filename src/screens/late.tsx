import { type ComponentType, lazy, type ReactNode, Suspense, useState } from 'react';
import { ErrorBoundary } from 'react-error-boundary';
import { Button } from '../components/Button.js';
import { Notice } from '../components/Notice.js';
import { forgetFailures, requestPart, useLoaders, useWords } from '../components/parts.js';
import { useHost } from './context.js';

/**
 * A component whose code loads when it is first shown. If that fails, the error shows in its place
 * and the next try fetches the code again. `standIn` shows while loading or after a failure.
 */
export function late<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
  standIn?: (props: Props) => ReactNode,
) {
  const request = () => lazy(async () => ({ default: await load() }));
  let Loaded: ComponentType<Props> = request();
  const Latest = (props: Props) => <Loaded {...props} />;

  function Late(props: Props) {
    // Most late parts have words among these, which are then fetched beside the code.
    void requestPart(useLoaders().panels);
    const waiting = standIn?.(props);
    return (
      // React caches a failed `lazy` forever, so make a new one.
      <Recoverable onError={() => (Loaded = request())} standIn={waiting}>
        <Suspense fallback={waiting ?? <Loading />}>
          <Latest {...props} />
        </Suspense>
      </Recoverable>
    );
  }

  /** Fetches the code early. A failure is ignored here, and handled when the component shows. */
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

/** An error boundary that offers another try. */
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
