import type { SyntheticEvent } from 'react';

/**
 * Where using a control removes it, hands the focus to the nearest part of the screen that is left.
 * It would otherwise fall to the page's body, which for a widget is outside the tutor.
 */
export function keepFocus({ nativeEvent, currentTarget: shell }: SyntheticEvent) {
  const [control, ...around] = nativeEvent.composedPath().filter((it) => it instanceof HTMLElement);
  const isByKeyboard = !(nativeEvent instanceof MouseEvent) || nativeEvent.detail === 0;
  // By then the screen is redrawn, and may have placed the focus itself.
  setTimeout(() => {
    const { activeElement, body } = shell.ownerDocument;
    if (control?.isConnected || !shell.isConnected || activeElement !== body) return;
    const heir = around.find((element) => element.isConnected && element.tabIndex < 0);
    heir?.setAttribute('tabindex', '-1');
    heir?.toggleAttribute('data-by-keyboard', isByKeyboard);
    heir?.focus({ preventScroll: true });
  });
}
