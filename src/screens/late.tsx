import { type ComponentType, lazy, type ReactNode, Suspense } from 'react';
import { Button } from '../components/Button.js';
import { ErrorBoundary, type Failure } from '../components/ErrorBoundary.js';
import { Notice } from '../components/Notice.js';
import { recoveryText as text, shellText } from '../text/shell.js';
import { useHost } from './context.js';

/**
 * A component whose code loads when it is first shown. If that fails, the failure stays in its
 * place, and the code is asked for again the next time. `standIn` shows while it is not there.
 */
export function late<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
  standIn?: ReactNode,
) {
  const request = () => lazy(async () => ({ default: await load() }));
  let Loaded: ComponentType<Props> = request();
  const Latest = (props: Props) => <Loaded {...props} />;

  function Late(props: Props) {
    return (
      <ErrorBoundary
        // React remembers a failed `lazy` for good.
        onError={() => (Loaded = request())}
        fallback={(failure) => standIn ?? <Recovery {...failure} />}
      >
        <Suspense
          fallback={
            standIn ?? (
              <p className="hint" aria-busy="true">
                {shellText.loading}
              </p>
            )
          }
        >
          <Latest {...props} />
        </Suspense>
      </ErrorBoundary>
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

export function Recovery({ retry, retries }: Failure) {
  const { reload } = useHost();
  return (
    <Notice tone="bad" label={text.heading} urgent>
      <p>{text.advice}</p>
      <div className="row">
        <Button onClick={retry}>{text.retry}</Button>
        {/* Some browsers remember a failed script until the page is loaded again. */}
        {reload && retries > 0 && (
          <Button look="primary" onClick={reload}>
            {text.reload}
          </Button>
        )}
      </div>
    </Notice>
  );
}
