/** Every move of the focus goes through here. It never scrolls: call `bringIntoView` for that. */
export function moveFocus(to: HTMLElement | null | undefined) {
  to?.focus({ preventScroll: true });
}

/** Call this only after the reader's own tap, since in a widget it scrolls the host's page. */
export function bringIntoView(element: Element | null, options?: ScrollIntoViewOptions) {
  const behavior = matchMedia('(prefers-reduced-motion)').matches ? 'instant' : 'smooth';
  element?.scrollIntoView({ block: 'nearest', behavior, ...options });
}

/** Avoids `instanceof`, which fails once an element has been moved into an iframe. */
export function isWithin({ target }: Event, selector: string): boolean {
  return Boolean((target as Partial<Element> | null)?.closest?.(selector));
}
