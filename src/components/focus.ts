/** The one way that the focus is moved. It never scrolls: `bringIntoView` does that, where it is wanted. */
export function moveFocus(to: HTMLElement | null | undefined) {
  to?.focus({ preventScroll: true });
}

/** Only for what the reader's own tap has opened, since in a widget it scrolls the host's page. */
export function bringIntoView(element: Element | null, options?: ScrollIntoViewOptions) {
  const behavior = matchMedia('(prefers-reduced-motion)').matches ? 'instant' : 'smooth';
  element?.scrollIntoView({ block: 'nearest', behavior, ...options });
}

/** Not by `instanceof`, which fails once an element has been moved into a frame. */
export function isWithin({ target }: Event, selector: string): boolean {
  return Boolean((target as Partial<Element> | null)?.closest?.(selector));
}
