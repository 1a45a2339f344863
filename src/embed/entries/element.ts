import { defineElement } from '../define-element.js';
import { MODULES } from '../modules.js';
import type { VerdictEvent } from '../verdict.js';

export type { VerdictDetail, VerdictEvent } from '../verdict.js';

declare global {
  interface GlobalEventHandlersEventMap {
    verdict: VerdictEvent;
  }
}

defineElement(MODULES);
