import { useDeferredValue, type ReactNode } from 'react';

interface Props {
  /** Stands for the verdict on the screen; `null` while there is none to wait for. */
  readonly of: unknown;
  readonly children: ReactNode;
}

/** Lets a new verdict be painted before its children catch up. Any other change shows at once. */
export function AfterPaint(props: Props) {
  const painted = useDeferredValue(props);
  return props.of === null || props.of === painted.of ? props.children : painted.children;
}
