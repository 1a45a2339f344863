import { useEffect, useRef, useState } from 'react';

/** Where the tutor is tallest: on a small phone, and in an article before it takes two columns. */
const COLUMN_WIDTHS = [296, 600, 700];

/** A shift below this many pixels is off screen, so more is reserved only if every width needs it. */
const A_SCREEN = 1000;

/** Measures the preview as it first shows; `null` until then. A new `shown` measures it again. */
export function useHeightToReserve(shown: string) {
  const preview = useRef<HTMLDivElement>(null);
  const [measured, setMeasured] = useState<{ shown: string; height: number } | null>(null);

  useEffect(() => {
    const element = preview.current;
    if (!element) return undefined;
    // Measure on each resize while the widget loads, and stop once the reader uses it.
    const resizes = new ResizeObserver(() => {
      const widget = element.firstElementChild?.shadowRoot;
      if (
        !element.hidden &&
        widget?.querySelector('.tutor') &&
        !widget.querySelector('[aria-busy]')
      ) {
        setMeasured({ shown, height: measureRoom(element) });
      }
    });
    const stop = () => resizes.disconnect();
    resizes.observe(element);
    element.addEventListener('focusin', stop);
    element.addEventListener('click', stop);
    return () => {
      stop();
      element.removeEventListener('focusin', stop);
      element.removeEventListener('click', stop);
    };
  }, [shown]);

  return { preview, height: measured?.shown === shown ? measured.height : null };
}

function measureRoom(element: HTMLElement): number {
  const heights = COLUMN_WIDTHS.map((width) => {
    element.style.width = `${width}px`;
    return element.offsetHeight;
  });
  element.style.width = '';
  const height = Math.max(Math.min(...heights), Math.min(Math.max(...heights), A_SCREEN));
  return Math.ceil(height / 10) * 10;
}
