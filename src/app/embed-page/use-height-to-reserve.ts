import { useEffect, useRef, useState } from 'react';

/** Where the tutor is tallest: on a small phone, and in an article before it takes two columns. */
const COLUMN_WIDTHS = [296, 600, 700];

/** What lies below a whole screen moves unseen, so room past this is kept only if every width fills it. */
const A_SCREEN = 1000;

/** Measures the ref's element as it first shows. `shown` names what it holds. `null` until that has loaded. */
export function useHeightToReserve(shown: string) {
  const preview = useRef<HTMLDivElement>(null);
  const [measured, setMeasured] = useState<{ shown: string; height: number } | null>(null);

  useEffect(() => {
    const element = preview.current;
    if (!element) return undefined;
    // Its screen may still be loading. Once someone plays with it, it is no longer as it first shows.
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
