import { motionIsWanted } from '../../components/motion.js';
import type { Host } from '../context.js';

/** Scrolls no further than it must, and never in a widget: that page is the host's. */
export function bringIntoView(
  element: Element | null | undefined,
  form: Host['form'],
  block: ScrollLogicalPosition = 'nearest',
) {
  if (form !== 'page') return;
  element?.scrollIntoView({ block, behavior: motionIsWanted() ? 'smooth' : 'instant' });
}
